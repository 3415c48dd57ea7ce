"""Edits a published file, and reads figures off the report."""

import re
import shutil

import duckdb

MARKUP = "<img src=x onerror=alert(1)>"
BREAKOUT = "</script>' \"&amp; {{ 7 * 7 }}"
ACCENTED = "Mårten Ødegård-Łęcki"


def edited_copy(published, folder, sql):
    copy = shutil.copy(published, folder / "spotkick.duckdb")
    with duckdb.connect(copy) as connection:
        connection.execute(sql)
    return copy


def as_literal(text):
    return "'" + text.replace("'", "''") + "'"


def renaming(ranking, rank, name):
    """SQL that gives a new name and team to the man of that rank."""
    player = f"(select player_id from {ranking} where population = 'men' and rank = {rank})"
    text = as_literal(name)
    return "".join(
        f"update {table} set player_name = {text}, last_team = {text} where player_id = {player};"
        for table in ("players", "footballer_rankings", ranking)
    )


def numbers_in(text):
    """The signed numbers and percentages in a text."""
    plain = text.replace("\N{MINUS SIGN}", "-").replace(",", "")
    return [float(a or b) for a, b in re.findall(r"([+-]\d+\.?\d*)|(\d+\.?\d*)%", plain)]


def section(page, name):
    return page.locator(f"article:visible section[data-section={name}]")


def set_sliders(holder, **values):
    for name, value in values.items():
        holder.locator(f"[data-slider={name}] [type=range]").fill(str(value))
