"""Read spreadsheets of penalties, as people save them, into one typed table."""

from spotkick.read.sheets.folder import read_sheets
from spotkick.read.sheets.plain_files import read_player_links
from spotkick.read.sheets.player_facts import read_player_facts

__all__ = ["read_player_facts", "read_player_links", "read_sheets"]
