"""Edits a published file, and reads figures off the report."""

import re
import shutil

import duckdb
import pandas as pd
from playwright.sync_api import expect

from spotkick.pages.report.rankings import RANKINGS

MARKUP = "<img src=x onerror=alert(1)>"
BREAKOUT = "</script>' \"&amp; {{ 7 * 7 }}"
# What `listed` reads off the page, as columns of `leaderboard`.
LISTED = "player_name, rank, rank_lower, rank_upper, n_qualifying_successes, n_qualifying_kicks"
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
        for table in ("players", *(each.table for each in RANKINGS))
    )


def numbers_in(text):
    """The signed numbers and percentages in a text."""
    plain = text.replace("\N{MINUS SIGN}", "-").replace(",", "")
    return [float(a or b) for a, b in re.findall(r"([+-]\d+\.?\d*)|(\d+\.?\d*)%", plain)]


def section(page, name):
    return page.locator(f"article:visible section[data-section={name}]")


def open_tab(page, label):
    section(page, "rankings").get_by_role("button", name=label, exact=True).click()
    return section(page, "rankings").locator(".panel:visible")


def retype(box, text):
    """Replaces what a box holds as a person does, a key at a time."""
    box.press("ControlOrMeta+a")
    box.press("Backspace" if not text else text[0])
    box.press_sequentially(text[1:])


def set_filters(page, min_kicks, team=None, active=False, whole_career=False, **lists):
    filters = section(page, "rankings").locator(".filters")
    retype(filters.get_by_label("Minimum kicks"), str(min_kicks))
    for name in ("until", "since", "kick_type", "competition"):
        if filters.locator(f"[name={name}]").is_enabled():
            filters.locator(f"[name={name}]").select_option(str(lists.get(name, "")))
    box = filters.get_by_label("Team")
    box.fill(team or "")
    if team:
        filters.locator("li button", has_text=team).first.click()
    expect(box).to_have_value(team or "")
    filters.locator("[name=active]").set_checked(active)
    filters.locator("[name=whole_career]").set_checked(whole_career)


def saved(page, holder, kind):
    """The file that a holder's own button saves, as `image` or `rows`."""
    # Chromium drops a page's downloads beyond ten a second.
    page.wait_for_timeout(110)
    with page.expect_download() as download:
        holder.locator(f":scope > .save [data-as={kind}]").click()
    return download.value.path()


def saved_rows(page, holder):
    return pd.read_csv(saved(page, holder, "rows"), encoding="utf-8-sig")


def listed(panel):
    """The rows on show of a ranking: name, rank, both ends of its range, successes and kicks."""
    cells = (panel.locator(part).all_inner_texts() for part in (".name", "td.rank", "td.record"))
    return [
        (name, *whole_numbers_in(rank), *whole_numbers_in(record)[:2])
        for name, rank, record in zip(*cells, strict=True)
    ]


def whole_numbers_in(text):
    return [int(digits) for digits in re.findall(r"\d+", text.replace(",", ""))]


def set_sliders(holder, **values):
    for name, value in values.items():
        holder.locator(f"[data-slider={name}] [type=range]").fill(str(value))
