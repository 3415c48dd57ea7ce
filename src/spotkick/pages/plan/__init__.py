"""The shootout plan. It only reads the published file, whose SQL functions do the sums.

`draft` writes a match file from two team names. `answers` puts a match's questions to the
published file. `pages`, `export` and `terminal` give the answers to people and programs.
"""


class PlanError(ValueError):
    """A fault in the match file or the warehouse, worded for the user."""
