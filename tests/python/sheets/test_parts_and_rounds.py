"""Parts of cells, several kicks to a row, running scores, and the order of a shootout."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.models import sheet_models
from support.sheet_files import write_files

from spotkick.read.sheets.text import wildcard


def test_one_cell_gives_several_columns(read):
    reading = read(
        "Kick,Game\nVan der Berg PENALTY scored,Oak v Elm\nAsh penalty missed,\n",
        'split: {Kick: "{taker} Penalty {outcome}", Game: "{team} v *"}',
    )
    found = [reading.column(name) for name in ("taker", "outcome", "team")]
    assert found == [["Van der Berg", "Ash"], ["goal", "missed"], ["Oak", None]]


def test_a_cell_that_fits_no_pattern_stops_the_build(read):
    content = "taker,outcome\nAnn (P),goal\nAnn,goal\n"
    assert "row 3: no pattern for 'taker'" in read(content, 'split: {taker: "{taker} (P)"}').error
    either = 'split: {taker: ["{taker} (P)", "{taker}"]}'
    assert read(content, either).column("taker") == ["Ann", "Ann"]


@pytest.mark.parametrize(
    ("mapping", "message"),
    [
        ('split: {taker: "{takre} *"}', "did you mean 'taker'?"),
        ('split: {taker: "{taker} {taker}"}', "name each part once"),
        ('split: {taker: "* P"}', "name each part once"),
        ("kicks: [{units: opta}]", "'units' is not for one kick"),
        ("kicks: [{constants: {foot: head}}]", "'head' is no foot"),
    ],
)
def test_mistakes_in_them(read, mapping, message):
    assert message in read("taker,outcome\nAnn,goal\n", mapping).error


@settings(derandomize=True, database=None)
@given(
    st.text("ab.([\\+", min_size=1), st.text("ab.([\\+", min_size=1), st.text(".|$?", min_size=1)
)
def test_parts_come_back_whatever_signs_they_hold(first, second, between):
    between = f" {between} "
    found = wildcard(f"{{a}}{between}{{b}}", captures=True).fullmatch(first + between + second)
    assert found.groupdict() == {"a": first, "b": second}


# Elm win 3-0, and Oak's third kick is the last.
ROUNDS = """
    match,Round,Home,Away,Home taker,Home outcome,Away taker,Away outcome
    1,1,Elm,Oak,Ann,goal,Dee,saved
    1,2,Elm,Oak,Bea,goal,Eve,wide
    1,3,Elm,Oak,Cat,goal,Fay,saved
    2,1,Ash,Yew,Gil,goal,,
"""
BOTH_SIDES = """
kicks:
  - columns: {taker: Home taker, outcome: Home outcome, team: Home, opponent: Away}
  - columns: {taker: Away taker, outcome: Away outcome, team: Away, opponent: Home}
constants: {kick_type: shootout}
ignore: Round
"""


@pytest.mark.parametrize(
    ("order", "takers", "is_complete"),
    [("", "ABCDEF", False), ("kick_order: {Round: ascending}", "ADBECF", True)],
    ids=["who began is not said", "the first entry began"],
)
def test_two_kicks_a_row(tmp_path, order, takers, is_complete):
    models = sheet_models(write_files(tmp_path, {"a.csv": ROUNDS, "a.yml": BOTH_SIDES + order}))
    assert models.query("select count(distinct kick_id), count_if(is_goal) from kicks") == [(7, 4)]
    assert models.query("""
        select string_agg(taker_name[1], '' order by kick_number), bool_and(is_complete)
        from kicks, shootouts where kicks.kick_id = shootouts.kick_id and match_id like '%:1'
    """) == [(takers, is_complete)]
    assert models.query("from stg_sheets__issues") == []


BY_TEAM = """
    taker,date,team,opponent,Score,No
    Ann,2024-05-01,Elm,Oak,0:0,1
    Bea,2024-05-01,Elm,Oak,1:1,3
    Cat,2024-05-01,Oak,Elm,0:1,2
    Dee,2024-05-01,Oak,Elm,1:1,4
    Eve,2024-05-01,Ash,Yew,1-0,1
"""


def test_a_running_score_gives_the_outcomes_of_kicks_in_order(read):
    mapping = "columns: {running_score: Score}\n"
    assert "row 3: the running score is not" in read(BY_TEAM, mapping).error
    reading = read(BY_TEAM, mapping + "kick_order: {No: ascending}")
    assert reading.column("outcome") == ["missed", "goal", "goal", "missed", "goal"]
    assert set(reading.column("kick_type")) == {"shootout"}


def test_a_running_score_says_nothing_of_a_kick_in_play(read):
    reading = read("taker,kick_type,Running score\nAnn,in play,2:1\nBea,shootout,0:1\n")
    assert reading.column("outcome") == [None, "goal"]


def test_a_running_score_needs_no_mapping_and_marks_a_shootout(read):
    reading = read("Player,Event,Running score\nAnn,Penalty Shootout,1:0\n")
    assert (reading.column("outcome"), reading.column("kick_type")) == (["goal"], ["shootout"])


def test_a_match_listed_from_its_end_is_turned_round(read):
    rows = [(1, 124), (1, 123), (1, 123), (1, 121), (2, 121), (2, 122), (3, 120), (3, 120)]
    content = "match,minute,taker,outcome\n" + "".join(f"{m},{at},A,goal\n" for m, at in rows)
    assert read(content).column("sheet_order") == [3, 2, 1, 0, 4, 5, 6, 7]
