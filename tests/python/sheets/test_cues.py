"""Columns that a mapping file names as cues, and the table `kick_cues`."""

import pytest
from support.models import sheet_models
from support.sheet_files import read_files, write_files

from spotkick.read.sheets import read_sheets

LOG = """
    taker,outcome,Side,Dive,Run up,Drill type,Fatigue
    Ann,goal,left,left,Angled,After sprints,3
    Bea,saved,right,right,ANGLED,after  SPRINTS,3.0
    Cat,goal,left,right,,aftersprints,0
    Dot,goal,left,centre,straight,,NA
"""


def cues_in(folder, files):
    return sheet_models(write_files(folder, files)).query(
        "select taker_name, cue, cue_value from kick_cues, kicks "
        "where kick_cues.kick_id = kicks.kick_id order by all"
    )


def test_a_row_a_filled_cell_with_one_spelling_a_value(tmp_path):
    files = {"log.csv": LOG, "log.yml": "cues: [Drill type, column G, Run up]"}
    assert cues_in(tmp_path, files) == [
        ("Ann", "drill_type", "after sprints"),
        ("Ann", "fatigue", "3"),
        ("Ann", "run_up", "angled"),
        ("Bea", "drill_type", "after sprints"),
        ("Bea", "fatigue", "3"),
        ("Bea", "run_up", "angled"),
        ("Cat", "drill_type", "after sprints"),
        ("Cat", "fatigue", "0"),
        ("Dot", "run_up", "straight"),
    ]


def test_a_kick_in_two_sheets_has_the_cues_of_both_once(tmp_path):
    kick = "2024-03-02,Ayr,Bude,Ann Quill,Kim Stone,goal,55"
    headings = "date,team,opponent,taker,keeper,outcome,minute"
    files = {
        "_folder.yml": "cues: [Crowd, Wind]",
        "a.csv": f"{headings},Crowd\n{kick},loud",
        "b.csv": f"{headings},Crowd,Wind,run_up\n{kick},Loud,gusty,short",
    }
    assert cues_in(tmp_path, files) == [
        ("Ann Quill", "crowd", "loud"),
        ("Ann Quill", "run_up", "short"),
        ("Ann Quill", "wind", "gusty"),
    ]


def test_a_row_of_two_kicks_gives_its_cue_to_each(tmp_path):
    files = {
        "log.csv": "A,Ra,B,Rb,Wind\nAnn,goal,,,calm\nBea,goal,Cat,saved,gusty",
        "log.yml": """
            cues: Wind
            kicks: [{columns: {taker: A, outcome: Ra}}, {columns: {taker: B, outcome: Rb}}]
        """,
    }
    expected = [("Ann", "wind", "calm"), ("Bea", "wind", "gusty"), ("Cat", "wind", "gusty")]
    assert cues_in(tmp_path, files) == expected


def test_cues_survive_the_cache(tmp_path):
    data = write_files(tmp_path / "data", {"log.csv": LOG, "log.yml": "cues: Fatigue"})
    for _ in range(2):
        records = read_sheets(data, tmp_path / "kept")
        assert records["cues"][0].as_py() == [("fatigue", "3")]


@pytest.mark.parametrize(
    ("cue", "message"),
    [
        ("Fatige", "pens.yml: `cues` names 'Fatige', but there is no such column in sheets/pens"),
        ("column Z", "pens.yml: `cues` names 'column Z'"),
        ("Side", "pens.csv, row 1: column 'Side' cannot be a cue"),
        ("Dive", "pens.csv, row 1: column 'Dive' cannot be a cue"),
        ("outcome", "pens.csv, row 1: column 'outcome' cannot be a cue"),
    ],
)
def test_a_column_that_is_missing_or_is_the_result_is_refused(read, cue, message):
    assert message in read(LOG, f"cues: [{cue}]").error


def test_a_folders_cue_is_not_called_missing_when_its_sheet_has_a_fault(tmp_path):
    files = {"_folder.yml": "cues: Fatigue", "a.csv": "taker,outcome\nAnn,goal"}
    error = read_files(tmp_path, files | {"b.csv": LOG.replace("saved", "svaed")}).error
    assert ("'svaed' (row 3)" in error, "`cues`" in error) == (True, False)


@pytest.mark.parametrize(("n_values", "issues"), [(20, []), (21, [(1, "unread_cue")])])
def test_a_cue_may_have_twenty_values(read, n_values, issues):
    rows = (f"Ann,goal,{speed}" for speed in range(n_values))
    reading = read("\n".join(["taker,outcome,Speed", *rows]), "cues: Speed")
    assert reading.issues == issues
    assert reading.column("cues")[0] == (None if issues else [("speed", "0")])
    assert all("'Speed'" in detail and "may have 20" in detail for detail in reading.details)


def test_a_logs_unread_column_of_few_values_is_offered_as_a_cue(tmp_path):
    rows = (f"Ann,goal,{n % 2},{n % 3},{n}" for n in range(40))
    files = {"log.csv": "\n".join(["taker,outcome,Wind,Mood,Speed", *rows])}
    mapping = "{cues: Wind, constants: {kick_type: training}}"
    [detail] = read_files(tmp_path, files | {"log.yml": mapping}).details
    assert detail.startswith("Not read: 'Mood', 'Speed'.")
    assert detail.endswith("add `cues: [Mood]`.")
