"""Streams tables of Opta's events, and keeps the few rows that matter. SQL gives them meaning."""

from spotkick.read.event_tables.folder import read_event_tables

__all__ = ["read_event_tables"]
