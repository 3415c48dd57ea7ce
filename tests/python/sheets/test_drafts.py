"""Everyday headings and drafted mapping files are judged by the cells under them."""

import pytest
from support.sheet_files import read_files, workbook

from spotkick.read.sheets import drafts
from spotkick.read.sheets.mapping import Mapping


@pytest.fixture
def draft(tmp_path):
    def of(content):
        (path := tmp_path / "drafted.csv").write_text(content)
        return drafts.draft_for(path, Mapping()).text()

    return of


@pytest.mark.parametrize("headings", ["Player,Result,Side", "Shooter Name,Status,Shot direction"])
def test_everyday_headings_need_no_mapping(read, headings):
    reading = read(f"{headings}\nAnn,Goal,L\nBea,Saved,Right\n")
    found = [reading.column(name) for name in ("taker", "outcome", "shot_zone")]
    assert found == [["Ann", "Bea"], ["goal", "saved"], ["left", "right"]]


def test_their_cells_say_what_they_are(read):
    reading = read("Player,Kicker,Result,Goal,Side\nYes,Ann,2-1,0,Away\n")
    found = [reading.column(name) for name in ("taker", "outcome", "shot_zone", "home_or_away")]
    assert found == [["Ann"], ["missed"], [None], ["away"]]
    assert read("Player,Scored,Result\nAnn,0,Post\n").column("outcome") == ["post"]
    assert read("Player,Goal,Side\nAnn,0,L\n", "ignore: Side").column("shot_zone") == [None]


def test_they_yield_to_our_own_headings(read, tmp_path):
    assert read("Player,Result\nKey,Goal\ntaker,outcome\nAnn,0\n").column("taker") == ["Ann"]
    book = workbook(Log=[["taker", "outcome"], ["Ann", 1]], Sum=[["Player", "Scored"], ["Ann", 1]])
    reading = read_files(tmp_path / "book", {"pens.xlsx": book})
    assert (reading.column("source"), reading.issues) == (
        ["sheets/pens.xlsx"],
        [(None, "unread_worksheet")],
    )


def test_they_do_not_let_shootouts_pass_for_kicks_in_play(read):
    content = "Player,Result,When\nAnn,Goal,First half\nBea,Miss,Shoot-out\n"
    line = read(content).error.split("`")[1]
    assert read(content, line).column("kick_type") == ["in_play", "shootout"]


@pytest.mark.parametrize(
    ("content", "open_line"),
    [
        ("IsPlayer,Scored\n1,1\n0,0\n", "taker: CHOOSE  # no column looks like it"),
        ("Who,Against,Scored\nAnn,Cy,1\nBo,Cy,0\n", "the cells allow 'Who', 'Against'"),
        ("Player,Outcome\nAnn,Successful\n", "Successful: CHOOSE"),
        ("Player,On target,Booked\nAnn,1,0\n", "outcome: CHOOSE  # no heading tells"),
        ("Player,Goal,Date\nAnn,1,03/04/2024\n", "date_order: CHOOSE"),
        ("Player,Goal,Game\n" + "Ann,1,Final\n" * 8, "kick_type: CHOOSE"),
        ("Player,Goal,Foot\nAnn,1,Head\n", "keep: CHOOSE"),
    ],
)
def test_what_cannot_be_told_is_left_open_and_stops_the_build(read, draft, content, open_line):
    assert open_line in read(content, draft(content)).error


def test_a_draft_judges_the_penalties_alone_and_leaves_out_what_does_not_fit(read, draft):
    content = (
        "PlayerName,What: happened,Keeper,Dive,Situation\n"
        "Al,Blocked,L,L,Corner\nAnn,Goal,R,L,Penalty\nBea,Saved,L,R,Penalty\n"
    )
    reading = read(content, draft(content))
    found = [reading.column(name) for name in ("taker", "outcome", "keeper", "dive_zone")]
    assert found == [["Ann", "Bea"], ["goal", "saved"], [None, None], [None, None]]


def test_all_of_a_sheets_faults_are_told_at_once(read):
    content = "taker,outcome,date,x_m\nA,Tor,01/02/2024,54\nB,C,goal,,50\nD,goal,,47\n"
    causes = ["unknown outcome 'Tor'", "is ambiguous", "5 cells under 4", "far outside the goal"]
    assert [cause in read(content).error for cause in causes] == [True] * 4
    error = read(content, "columns: {keeper: GK, foot: Boot}").error
    assert ("column 'GK'" in error, "column 'Boot'" in error) == (True, True)


# Kicks and goals, as the sheets' makers give them or as counted with pandas.
REAL = {
    "fotmob_shots.csv": (45, 33),
    "statsbomb_shots.csv": (36, 28),
    "understat_shots.csv": (125, 102),
    "sofascore.csv": (5930, 4726),
    "club_scouting.csv": (890, 678),
    "laliga.xlsx": (1048, 804),
    "students.csv": (300, 150),
}


def test_a_draft_for_a_real_sheet_is_right_or_open(real_data, tmp_path, monkeypatch):
    monkeypatch.setattr(drafts, "_ours", list)
    events = sorted(real_data.glob("worldcup2026/data/raw/*.csv"))[::10]
    found = {}
    for n, path in enumerate([*real_data.glob("*/sheets/*"), *events]):
        text = drafts.draft_for(path, Mapping()).text()
        files = {path.name: path.read_bytes(), f"{path.stem}.yml": text}
        reading = read_files(tmp_path / str(n), files)
        if "CHOOSE" not in reading.error:
            found[path.name] = len(reading.kicks), reading.column("outcome").count("goal")
    assert found == REAL
