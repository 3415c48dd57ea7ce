"""A table of all shots never passes for penalties, and `keep` chooses them."""

import pytest


def shots(headings, *groups):
    return headings + "\n" + "".join(f"{row}\n" * times for row, times in groups)


@pytest.mark.parametrize(
    ("heading", "penalty", "other"),
    [
        ("situation", "Ann,Goal,Penalty", "Bea,BlockedShot,OpenPlay"),
        ("shot.type.name", "Ann,Goal,Penalty", "Bea,Off T,Free Kick"),
        ("situation", "Ann,goal,penalty", "Bea,goal,fast-break"),
        ("How", "Ann,goal,Pen", "Bea,goal,Header"),
        ("is_penalty", "Ann,goal,TRUE", "Bea,goal,FALSE"),
        ("tags", "Ann,goal,\"['Penalty', 'Low']\"", "Bea,goal,PenaltyFaced"),
        ("xG", "Ann (pen),Goal,0.79", "Bea,Goal,0.04"),
    ],
    ids=["Understat", "StatsBomb", "SofaScore", "goals", "flag", "Opta", "FBref"],
)
def test_the_message_gives_the_line_that_keeps_the_penalties(read, heading, penalty, other):
    content = f"taker,outcome,{heading}\n{other}\n{penalty}\n"
    error = read(content).error
    assert "a table of all shots" in error
    reading = read(content, error.split("\n\n")[1])
    assert (reading.column("taker"), reading.column("source_row")) == (["Ann"], [3])


def test_passes_are_no_penalties_whatever_the_mapping_calls_their_outcome(read):
    content = shots(
        "player,event,outcome,tags",
        *(("Al,Pass,Successful,[]", 3000), ("Bo,Tackle,Successful,[]", 9)),
        ("Cy,Goal,Successful,['Penalty']", 1),
    )
    mapping = "values: {outcome: {Successful: goal}}\n"
    error = read(content, mapping).error
    assert "column 'event' has 'Pass', 'Tackle'" in error
    assert read(content, mapping + error.split("\n\n")[1]).column("taker") == ["Cy"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (shots("taker,outcome", ("A,1", 5), ("A,0", 45)), "only 5 of its 50 rows are goals"),
        (shots("taker,outcome", ("A,goal", 1), ("A,Blocked", 7)), "has 'Blocked'"),
        (shots("taker,outcome,How", ("A,saved,Corner", 6)), "column 'How' has 'Corner'"),
        (shots("taker,outcome,Body part", ("A,goal,Head", 1)), "'Body part' has 'Head'"),
        (shots("taker,outcome,Art", ("A,1,Elfmeter", 3), ("A,0,Ecke", 40)), "{Art: Elfmeter}"),
    ],
)
def test_shots_that_are_not_labelled(read, content, cause):
    assert cause in read(content).error


@pytest.mark.parametrize(
    "content",
    [
        shots("taker,outcome", ("A,goal", 5), ("A,saved", 45)),
        shots("taker,outcome", ("A,missed", 50)),
        shots("taker,outcome", ("A,goal", 2), ("A,missed", 6)),
        shots("taker,outcome,Won from", ("A,saved,Corner", 1), ("A,goal,Open play", 1)),
        shots("taker,outcome,Cause", ("A,saved,Tackle", 1), ("A,goal,Aerial", 1)),
        shots("taker,outcome,kick_type", ("A,goal,Open play", 1), ("A,goal,Penalty shootout", 1)),
        shots("taker,outcome,situation", ("A,goal,penalty", 1), ("A,goal,shootout", 1)),
    ],
    ids=[
        "saves",
        "misses",
        "a bad shootout",
        "how it was won",
        "its cause",
        "kick types",
        "SofaScore",
    ],
)
def test_penalties_raise_no_alarm(read, content):
    assert len(read(content).column("taker")) == content.count("\n") - 1


def test_keep_takes_lists_and_several_columns_and_is_checked_itself(read):
    content = "taker,outcome,Type,Side\nA,1,PEN,us\nB,1,,us\nC,1,Corner,us\nD,1,Pen,them\n"
    assert read(content, "keep: {type: [pen, null], Side: us}").column("taker") == ["A", "B"]
    assert "a table of all shots" in read(content, "keep: {Side: us}").error
    assert "`keep` matches no row" in read(content, "keep: {Type: Penalty}").error
    assert len(read(content, "only_penalties: true").column("taker")) == 4
