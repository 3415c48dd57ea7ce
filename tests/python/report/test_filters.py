"""The page's filters and ranks must be those of `leaderboard`."""

import duckdb
import pandas as pd
import pytest
from playwright.sync_api import expect
from support.report import (
    LISTED,
    MARKUP,
    edited_copy,
    listed,
    open_tab,
    retype,
    saved_rows,
    section,
    set_filters,
)

from spotkick.pages.report.page import render_report

pytestmark = pytest.mark.slow

TABS = {
    "Takers": "role := 'taker'",
    "Keepers": "role := 'keeper'",
    "Deception": "model := 'wrong_way'",
    "Reading": "role := 'keeper', model := 'wrong_way'",
}


def test_the_page_opens_on_active_players_with_a_real_record(page, sql):
    rows = sql(f"select {LISTED} from leaderboard(min_kicks := 10, active := true)")
    assert 20 <= len(rows) < len(sql("from leaderboard(min_kicks := 10)"))
    panel = section(page, "rankings").locator(".panel:visible")
    assert listed(panel) == rows[:10]
    among = f"among the {len(rows)} active takers with 10 or more kicks"
    expect(panel).to_contain_text(among)
    expect(section(page, "findings")).to_contain_text(f"{rows[0][0]} is the best guess {among}")


def test_no_card_ranks_a_player_among_everyone(open_page, html, sql):
    [(retired, n_listed)] = sql(
        "select min(player_id) filter (where not is_active), count(*) "
        "from leaderboard(min_kicks := 10) join players using (player_id)"
    )
    [(novice,)] = sql("select min(player_id) from leaderboard() where n_kicks = 1")
    for player, said in [(retired, f"of the {n_listed} takers with 10 or"), (novice, "too few")]:
        card = open_page(html, address=f"#men?card={player}").locator("dialog")
        expect(card.locator(".ranks").first).to_contain_text(said)


def test_choosing_kicks_lists_everyone_who_has_a_fair_number_of_them(page, sql):
    section(page, "rankings").locator("[name=until]").select_option("2019")
    panel = section(page, "rankings").locator(".panel:visible")
    fewest = int(section(page, "rankings").get_by_label("Minimum kicks").input_value())
    rows = sql(f"select {LISTED} from leaderboard(until := 2019, min_kicks := {fewest})")
    assert fewest < 10
    assert len(rows) >= 20
    assert listed(panel) == rows[:10]
    expect(panel).to_contain_text("judged on those kicks alone")


def test_a_team_is_found_as_sql_finds_it(open_page, demo_warehouse, tmp_path):
    typed = {"man utd": "Manchester United", "st. mirren": "Saint Mirren", "Elm F.C.": "Elm"}
    team = "(select team from team_spellings where population = 'men' order by team limit 1)"
    edits = "".join(
        f"update kicks set team = '{name}' where team = {team}; "
        f"update team_spellings set team = 'zz', plain_name = lower('{name}') where team = {team};"
        for name in typed.values()
    )
    edits += "".join(
        f"update team_spellings set team = '{name}' where plain_name = lower('{name}');"
        for name in typed.values()
    )
    page = open_page(render_report(edited_copy(demo_warehouse, tmp_path, edits)))
    box = section(page, "rankings").get_by_label("Team", exact=True)
    for text, name in typed.items():
        box.fill(text)
        box.blur()
        expect(box).to_have_value(name)
        expect(section(page, "rankings").locator(".panel:visible")).to_contain_text(f"for {name}")


def test_every_row_is_that_of_sql(page, sql, published):
    [(team,)] = sql(
        "select team from kicks where population = 'men' "
        "group by 1 order by count(*) desc, 1 limit 1"
    )
    for filters in [
        {"min_kicks": 1},
        {"min_kicks": 3, "since": 2022},
        {"min_kicks": 1, "since": 2020, "team": team},
        {"min_kicks": 2, "since": 2019, "until": 2022, "active": True},
        {"min_kicks": 1, "kick_type": "shootout"},
        {"min_kicks": 2, "since": 2022, "whole_career": True},
    ]:
        set_filters(page, **filters)
        arguments = ", ".join(f"{name} := ${name}" for name in filters)
        for label, ranking in TABS.items():
            panel = open_tab(page, label)
            rows = sql(f"select {LISTED} from leaderboard({ranking}, {arguments})", filters)
            assert rows
            assert listed(panel) == rows[:10]
            assert sql(f"select {LISTED} {panel.locator('[data-sql]').inner_text()}") == rows
            expect(panel.locator("[data-caveat]")).to_be_empty()
            with duckdb.connect(published, read_only=True) as database:
                whole = database.execute(f"from leaderboard({ranking}, {arguments})", filters).df()
            numbers = (
                saved_rows(page, panel)
                .select_dtypes("number")
                .drop(columns="last_season", errors="ignore")
            )
            pd.testing.assert_frame_equal(
                numbers, whole[numbers.columns], check_dtype=False, atol=6e-4
            )


def test_a_threshold_that_makes_no_sense_is_kept_and_explained(page):
    box = section(page, "rankings").get_by_label("Minimum kicks")
    panel = section(page, "rankings").locator(".panel:visible")
    for typed, said in [
        ("2.5", "must be a whole number"),
        ("", "must be a whole number"),
        ("9999", "There is no active taker with 9,999 or more kicks."),
    ]:
        retype(box, typed)
        page.keyboard.press("Tab")
        expect(box).to_have_value(typed)
        expect(panel.locator("[data-counted]")).to_contain_text(said)
        expect(panel.locator(".name")).to_have_count(0)
    page.get_by_role("button", name="Clear filters").click()
    expect(box).to_have_value("10")
    expect(panel.locator(".name")).to_have_count(10)


def test_an_address_that_names_what_is_not_there_says_so(open_page, html):
    page = open_page(html, address=f"#men-rankings?team={MARKUP}x&card=nobody&tab=none")
    panel = section(page, "rankings").locator(".panel:visible")
    expect(panel.locator("[data-counted]")).to_have_text(f"This page has no team “{MARKUP}x”.")
    expect(page.locator("dialog")).to_be_hidden()
