"""A whole build of a club that was simulated elsewhere, read as its coach would."""

import pandas as pd
import pytest
from support.dbt import dbt_build, query
from support.plans import n_a4_pages, plan_in

from spotkick.pages.report.page import render_report

pytestmark = pytest.mark.slow

THEIRS = ["Ann Pike", "Bea Rudd", "Cat Sole", "Dee Tench", "Eve Bream"]


@pytest.fixture(scope="module")
def published(simulated_club, tmp_path_factory):
    return dbt_build(tmp_path_factory.mktemp("club"), data=simulated_club).published


@pytest.fixture(scope="module")
def truth(reference):
    return pd.read_csv(reference / "club_truth.csv", index_col="player")


@pytest.fixture(scope="module")
def log(simulated_club):
    rows = pd.read_csv(simulated_club / "sheets/training.csv")
    return rows.assign(is_goal=rows["Result"] == "Scored")


@pytest.fixture(scope="module")
def plan(published, truth, log, tmp_path_factory):
    """With the keeper who concedes most in goal."""
    best, other, worst = log.groupby("Keeper")["is_goal"].mean().sort_values().index
    players = list(truth.index)
    sides = {
        "us": {"keeper": worst, "players": players[:10], "bench": [other, best, *players[10:]]},
        "them": {"keeper": "Kim Stone", "players": THEIRS},
    }
    return plan_in(tmp_path_factory.mktemp("plan"), published, sides)


def test_the_five_are_no_worse_than_those_of_the_raw_rates(published, truth, log):
    ranked = [
        x for (x,) in query(published, "select player_name from taker_rankings order by rank")
    ]
    by_rate = log.groupby("Player")["is_goal"].mean().nlargest(5).index
    skill = truth["log_odds_mid_season"]
    assert skill[[x for x in ranked if x in skill][:5]].mean() >= skill[by_rate].mean()


def test_no_verdict_on_form_and_no_clear_tell_is_false(published, truth):
    verdicts = query(
        published, "select player_name, change from player_form where verdict != 'cannot tell'"
    )
    assert all(change * truth["change_over_season"].get(name, 0) > 0 for name, change in verdicts)
    tells = query(published, "select distinct player_name, cue from taker_tells where is_clear")
    assert tells == [(name, "run_up") for name in truth.index[truth["run_up_gives_side_away"]]]


def test_the_coach_is_told_the_keeper_the_habit_the_tell_and_what_is_assumed(plan, visit):
    page = visit(plan.file("dossier.html"))
    assert page.locator("#bring-on li b").all_inner_texts()[0] == "Zoe Abbot."
    assert "Yara Bell" not in page.inner_text("#bring-on")
    giveaways = page.inner_text("#giveaways")
    assert "Ella Frost. Shoots to her left: 67 of 75." in giveaways
    assert "Jess Kemp. Run-up angled: 38 of 38 to her left." in giveaways
    assert "Where to aim" in page.inner_text("#bring-on")
    assert "more training kicks each" in page.inner_text("#our-five")
    assert "carries into a match is assumed" in page.inner_text("#caveats")
    assert "Tess Todd" not in page.inner_text("#our-takers .untried")

    page.evaluate(
        "document.querySelectorAll('section:not(#coach), footer').forEach(x => x.remove())"
    )
    assert n_a4_pages(page) == 1


def test_the_keepers_sheet_gives_nothing_of_ours_away(plan, truth):
    source = plan.file("keeper.html").read_text(encoding="utf-8")
    assert [word for word in [*truth.index, "Run-up angled"] if word in source] == []


@pytest.mark.parametrize("width", [360, 1200])
def test_the_squad_view_has_each_players_record_and_shots(published, log, visit, tmp_path, width):
    (tmp_path / "report.html").write_text(render_report(published), encoding="utf-8")
    page = visit(tmp_path / "report.html", width)
    page.wait_for_selector("article[data-ready]")
    squad = page.locator("section[data-section=squad]")
    for column, zones in [("Player", "Side"), ("Keeper", "Dive")]:
        for name, own in log.groupby(column):
            row = squad.locator("tr", has_text=name)
            assert f"{own['is_goal'].sum()} of {len(own)}" in row.inner_text()
            counts = own[zones].value_counts().reindex(["left", "centre", "right"]).dropna()
            assert [*map(int, row.locator(".split-bar span").all_inner_texts())] == list(counts)
    assert "Jess Kemp. Run-up angled" in squad.locator(".tells").inner_text()
    assert page.evaluate("document.documentElement.scrollWidth") <= width
