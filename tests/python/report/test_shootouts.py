"""A team's shootouts and their odds, and competitions, against the published tables."""

import re

import pytest
from playwright.sync_api import expect
from support.report import numbers_in, saved_rows, section

pytestmark = pytest.mark.slow


def test_a_teams_history_and_each_shootouts_odds_are_those_of_sql(page, sql):
    [(team,)] = sql(
        "select team from team_shootouts where population = 'men' group by team "
        "having count(distinct kicked_first) = 2 order by count(*), team limit 1"
    )
    shootouts = section(page, "shootouts")
    shootouts.get_by_label("Team").fill(team)
    page.keyboard.press("Enter")
    history, odds = shootouts.locator("[data-history]"), shootouts.locator("[data-odds]")
    rows = sql(
        "select shootout_id, won, goals_for, goals_against, kicked_first, seasons_held "
        f"{history.locator('[data-sql]').inner_text()} order by match_date desc"
    )
    assert len(rows) >= 2
    expect(history).to_contain_text(f"Won {sum(row[1] for row in rows)} of the {len(rows)} on")

    for place, (shootout, won, ours, theirs, is_first, held) in enumerate(rows):
        row = history.locator("tbody tr").nth(place)
        expect(row).to_contain_text(f"kicked {'first' if is_first else 'second'}")
        row.get_by_role(
            "button", name=f"{'Won' if won else 'Lost'} {ours}\N{EN DASH}{theirs}"
        ).click()
        for part in (history, odds):
            expect(part).to_contain_text(held)
        chances = sql(
            "select if(team = ?, win_prob_after, 1 - win_prob_after) "
            "from shootout_win_probabilities where shootout_id = ? order by shootout_kick_number",
            [team, shootout],
        )
        turns = saved_rows(page, odds)
        assert list(turns["win_probability"][1:]) == pytest.approx(
            [x for (x,) in chances], abs=6e-4
        )
        assert list(turns.iloc[-1][["goals_for", "goals_against"]]) == [ours, theirs]
        expect(odds.locator("circle")).to_have_count(len(turns))

    title = odds.locator("h3").inner_text()
    page.reload()
    expect(odds.locator("h3")).to_have_text(title)


def test_print_has_each_shootouts_result(page):
    page.emulate_media(media="print")
    history = section(page, "shootouts").locator("[data-history]")
    assert re.search(r"(Won|Lost) \d+\N{EN DASH}\d+", history.locator("tbody").inner_text())


def test_competitions_are_those_of_sql(page, sql):
    rows = sql(
        "select 100 * difference, 100 * lower, 100 * upper from competition_rankings "
        "where population = 'men' order by rank"
    )
    cells = section(page, "competitions").locator("figure td:nth-child(4)").all_inner_texts()
    assert len(rows) > 1
    assert [numbers_in(cell) for cell in cells] == [pytest.approx(row, abs=0.051) for row in rows]
