"""Roles and claims to a kick as of its day, on a story small enough to follow by hand."""

from math import log

import pytest
from support.models import sheet_models

REDS = "Ann|Bea|Cat|Dot|Kim"
SHEET = f"""match,date,kick_type,team,taker,keeper,outcome,on_pitch,own_keeper
1,2020-01-01,in_play,Reds,Ann,Zoe,goal,{REDS},Kim
2,2020-06-01,in_play,Wales,Bea,Zoe,goal,,
3,2020-12-31,in_play,Reds,Bea,Zoe,saved,{REDS},Kim
4,2021-01-01,in_play,Reds,Cat,Zoe,goal,{REDS},Kim
4,2021-01-01,in_play,Reds,Cat,Zoe,goal,{REDS},Kim
5,2021-01-02,in_play,Reds,Dot,Zoe,goal,Bea|Dot|Kim,Kim
"""


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    (folder / "sheets").mkdir()
    (folder / "sheets/kicks.csv").write_text(SHEET)
    (folder / "sheets/kicks.yml").write_text("complete: true")
    (folder / "players.csv").write_text("player,position\nAnn,forward\nDot,defender\n")
    return sheet_models(folder)


def claims(models, row):
    rows = models.frame("int_choice_features", f"kick_id = 'sheets/kicks.csv#{row}'")
    return rows.set_index(rows["player_id"].str[-3:])


def test_a_claim_counts_kicks_of_every_team_and_halves_them_each_year(models):
    found = claims(models, 5)
    # Bea's kick for Wales is 213 days old, and Ann's a year.
    assert found.loc["bea", "kicks"] == pytest.approx(log(2 + 0.5 ** (213 / 365)), abs=0.025)
    assert found.loc["bea", "team_kicks"] == pytest.approx(log(2), abs=0.025)
    assert found.loc["ann", "kicks"] == pytest.approx(log(1.5), abs=0.025)
    assert list(found.index[found["took_latest"] == 1]) == ["bea"]
    assert list(found.index[found["missed_latest"] == 1]) == ["bea"]
    assert list(found.index[found["forward"] == 1]) == ["ann"]


def test_a_kick_of_the_same_day_is_not_yet_known(models):
    assert claims(models, 6).loc["cat", ["ever_took", "kicks"]].tolist() == [0, 0]


def test_being_passed_over_counts_only_for_a_rival_who_is_there(models):
    assert claims(models, 5).loc["dot", "passed_over"] == pytest.approx(log(2.5), abs=0.025)
    without_ann_and_cat = claims(models, 7)
    assert without_ann_and_cat.loc["dot", "passed_over"] == pytest.approx(log(2), abs=0.025)
    assert without_ann_and_cat.loc["bea", ["passed_over", "took_latest"]].tolist() == [0, 1]


def test_a_role_is_as_of_the_kick_and_a_players_experience_as_of_now(models):
    then = models.frame("int_roles").sort_values("kick_id")
    assert then["n_earlier"].tolist() == [0, 0, 1, 0, 0, 0]
    assert then["standing"].tolist() == [0, -1, 1, -1, -1, -1]
    now = models.frame("player_counts").set_index("player_name")["experience"]
    assert now[["Bea", "Ann", "Kim"]].tolist() == pytest.approx([log(1.4), log(1.2), 0], abs=0.05)
