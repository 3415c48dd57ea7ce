"""Read spreadsheets of penalties, as people save them, into one typed table."""

from spotkick.sheets.folder import read_sheets

__all__ = ["read_sheets"]
