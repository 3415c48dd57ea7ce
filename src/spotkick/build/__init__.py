"""Runs dbt and the fits, keeps what has not changed, and says what has."""
