"""The page's filters and ranks must be those of `leaderboard`."""

import pytest
from playwright.sync_api import expect
from support.report import LISTED, MARKUP, listed, open_tab, retype, section, set_filters

pytestmark = pytest.mark.slow

TABS = {
    "Takers": "role := 'taker'",
    "Keepers": "role := 'keeper'",
    "Deception": "model := 'wrong_way'",
    "Reading": "role := 'keeper', model := 'wrong_way'",
}


def test_a_ranking_opens_on_those_with_a_real_record(page, sql):
    rows = sql(f"select {LISTED} from leaderboard(min_kicks := 10)")
    panel = section(page, "rankings").locator(".panel:visible")
    assert listed(panel) == rows[:10]
    expect(panel).to_contain_text(f"among the {len(rows)} takers with 10 or more kicks")


def test_ranks_and_their_ranges_are_exactly_those_of_sql(page, sql):
    [(team,)] = sql(
        "select team from kicks where population = 'men' "
        "group by 1 order by count(*) desc, 1 limit 1"
    )
    for filters in [
        {"min_kicks": 1},
        {"min_kicks": 3, "since": 2022},
        {"min_kicks": 1, "since": 2020, "team": team},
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


def test_a_threshold_that_makes_no_sense_is_kept_and_explained(page):
    box = section(page, "rankings").get_by_label("Minimum kicks")
    panel = section(page, "rankings").locator(".panel:visible")
    for typed, said in [
        ("2.5", "must be a whole number"),
        ("", "must be a whole number"),
        ("9999", "There is no taker with 9,999 or more kicks."),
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
