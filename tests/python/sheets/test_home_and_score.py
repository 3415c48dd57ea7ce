"""Who was at home and what the score was, in the ways that sheets give them."""

import pytest
from support.models import sheet_models
from support.sheet_files import write_files


def test_the_home_team_gives_the_side_and_the_order_of_the_score(read):
    reading = read("""
        taker,outcome,team,homeTeamName,awayTeamName,Venue,ScoreBefore
        Ann,goal,Elm,Elm,Oak,,2:0
        Bea,goal,Oak,Elm,Oak,,2-0
        Cat,goal,Oak,Elm,Oak,Neutral,1 - 1
        Dee,goal,Ash,Elm,Oak,,1:0
        Eve,goal,Elm,Elm,Oak,,2-Jan
    """)
    assert reading.column("home_or_away") == ["home", "away", "neutral", None, "home"]
    assert reading.column("score_difference") == [2, -2, 0, None, None]
    assert reading.issues == [(6, "bad_number"), (5, "team_not_in_match")]


@pytest.mark.parametrize(
    ("team", "listed"),
    [("México", "Mexico"), ("South Korea", "Korea Republic"), ("Elm", "Elm Town FC")],
)
def test_a_team_is_found_in_its_match_under_another_spelling(read, team, listed):
    reading = read(
        f"taker,outcome,team,home_team,away_team,score_before\nA,1,{team},Oak,{listed},0:1"
    )
    found = [reading.column(name) for name in ("team", "opponent", "score_difference")]
    assert found == [[listed], ["Oak"], [1]]


def test_a_score_is_not_read_unless_it_is_clear_whose_goals_come_first(read):
    reading = read("taker,outcome,home_or_away,score_before\nAnn,goal,away,2-0\n")
    assert reading.column("score_difference") == [None]
    assert "needs home_team and team" in reading.details[0]


def test_a_fixtures_label_gives_the_opponent_but_not_who_was_at_home(read):
    reading = read("""
        taker,outcome,team,match
        Ann,goal,Elm,Oak vs Elm
        Bea,goal,Oak,Oak FC - Elm
        Cat,goal,Elm,Oak v Ash
        Dee,goal,Elm,Final: Oak v Elm
        Eve,goal,Elm,Elm v Ash 2-1
        Fay,goal,Elm,Training - Elm
    """)
    assert reading.column("opponent") == ["Oak", "Elm", None, None, None, None]
    assert set(reading.column("home_or_away")) == {None}


@pytest.mark.parametrize(("heading", "side"), [("Is home", "away"), ("Home/Away", "neutral")])
def test_an_n_alone_is_told_by_its_heading(read, heading, side):
    assert read(f"taker,outcome,{heading}\nAnn,goal,N\n").column("home_or_away") == [side]


def test_a_lead_may_be_the_keepers(read):
    mapping = "columns: {score_difference: Lead}\nviewpoint: {score_difference: keeper}"
    reading = read("taker,outcome,Lead\nAnn,goal,+2\nBea,goal,-1\nCat,goal,0\n", mapping)
    assert reading.column("score_difference") == [-2, 1, 0]


def test_nobody_is_at_home_in_a_tournament_with_one_host(tmp_path):
    sheet = """
        taker,outcome,competition,home_or_away
        Ann,goal,World Cup,home
        Bea,goal,World Cup Qualifiers,home
        Cat,goal,UEFA Euro,neutral
        Dee,goal,Supercopa,away
        Eve,goal,,away
    """
    models = sheet_models(write_files(tmp_path, {"pens.csv": sheet}))
    sides = models.query("select home_or_away from stg_kicks order by source_row")
    assert [side for (side,) in sides] == [None, "home", "neutral", None, "away"]
