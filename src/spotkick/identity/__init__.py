"""Decides which records are one team, match, kick or player. `tables.identify` runs the steps."""
