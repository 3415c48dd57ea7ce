"""The shootout plan. It only reads the published file, whose SQL functions do the sums.

`draft` writes a match file from two team names. `answers` puts a match's questions to the
published file. `pages` and `terminal` give the answers to people and programs.
"""

from pathlib import Path

FOLDER = Path(__file__).parent
