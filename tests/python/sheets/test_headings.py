"""Columns by letter, sheets with no headings, and columns that are not read."""

import pytest


@pytest.mark.parametrize(
    "mapping",
    [
        None,
        "columns: {taker: Ann Ash, outcome: Scored}",
        "columns: {taker: column B, outcome: column C}",
    ],
)
def test_a_first_kick_is_never_taken_for_headings(read, mapping):
    content = "1,Ann Ash,Scored\n2,Bea Bell,Missed\n"
    error = read(content, mapping).error
    assert error.startswith("sheets/pens.csv, row 1: this row looks like a kick")
    reading = read(content, error[error.index("heading_row: none") :].replace("CHOOSE", "column B"))
    assert reading.column("taker") == ["Ann Ash", "Bea Bell"]
    assert reading.column("source_row") == [1, 2]


@pytest.mark.parametrize("taker", ["Wer", "column A"])
def test_scored_above_ones_and_noughts_is_a_heading(read, taker):
    mapping = f"columns: {{taker: {taker}, outcome: column B}}"
    assert read("Elfmeter\nWer,Scored\nAnn,1\nBea,0\n", mapping).column("taker") == ["Ann", "Bea"]


def test_a_letter_tells_two_like_headings_apart(read):
    content = "Minute,Player,Outcome,Player\n47,Ann,Goal,Bea\n"
    assert "`columns: {taker: column B}`" in read(content, "columns: {taker: Player}").error
    assert read(content, "columns: {taker: column D}").column("taker") == ["Bea"]


def test_a_heading_is_never_taken_for_a_letter(read):
    content = "C,outcome,Column A\nAnn,goal,Bea\n"
    reading = read(content, "columns: {taker: C, keeper: column A}")
    assert (reading.column("taker"), reading.column("keeper")) == (["Ann"], ["Bea"])
    assert "write `column B`" in read(content, "columns: {taker: C, keeper: B}").error


def test_a_blank_first_heading_does_not_hide_the_headings(read):
    content = ",pen_player,pen_outcome,side\n0,Ann,Goal,x\n1,Bea,Saved,y\n"
    error = read(content).error
    assert error.startswith("sheets/pens.csv, row 1:")
    assert read(content, error[error.index("columns:") :]).column("taker") == ["Ann", "Bea"]


def test_the_analysts_columns_need_no_mapping(read):
    reading = read(
        """
        Taker,Outcome,Shot zone,Height,Run-up,Waits for keeper,Went early,Guessed right,Video,Notes
        Ann,goal,left,Low,stutter,Y,yes,wrong way,https://example.org/1,"=1+1, she said"
        Bea,goal,Top-right corner,,,no,0,TRUE,,
        """
    )
    expected = {
        "shot_zone": ["left", "right"],
        "shot_height": ["low", "high"],
        "run_up": ["stutter", None],
        "taker_waits": [True, False],
        "keeper_went_early": [True, False],
        "keeper_guessed_right": [False, True],
        "video_url": ["https://example.org/1", None],
        "note": ["=1+1, she said", None],
    }
    assert ({name: reading.column(name) for name in expected}, reading.issues) == (expected, [])


def test_unread_columns_are_named_once_unless_ignored(read):
    content = "taker,outcome,Height,Notes,Notes,Spare\nAnn,goal,1.88,a,b,\n"
    reading = read(content)
    assert reading.issues == [(1, "unread_column")]
    assert reading.details[0].startswith("Not read: 'Height', 'column D', 'column E'. ")
    assert read(content, "ignore: [h*t, Notes]").issues == []
