"""A training log that does not say so, and the sheets that only look like one."""

import pytest
from support.models import sheet_models
from support.sheet_files import read_files, workbook, write_files

TWO_KICKS = "taker,outcome\nAnn,goal\nBea,saved"


def days(n_days, takers, heading="", cell=""):
    """`takers` gives those of each day, in the order that they kick."""
    rows = (f"2024-03-{d + 1:02},P{t},goal{cell}" for d in range(n_days) for t in takers(d))
    return "\n".join([f"date,taker,outcome{heading}", *rows])


def five_each(_):
    return [*range(4)] * 5


def one_each(_):
    return range(14)


TRAINING = {
    "Training 2024.csv": TWO_KICKS,
    "u18_practice/week1.csv": TWO_KICKS,
    "with a column.csv": "taker,outcome,Drill\nAnn,goal,tired",
    "five each.csv": days(1, five_each),
    "twice each.csv": days(3, lambda _: [*range(12)] * 2),
    "two hints.csv": days(6, one_each, ",Session", ",am"),
    "labelled.csv": "taker,outcome,opponent\nAnn,goal,Training",
}
DOUBTFUL = {
    "training.csv": "taker,outcome,opponent\nAnn,goal,Bude",
    "practice match.csv": TWO_KICKS,
    "Army Training.csv": "taker,outcome,team\nAnn,goal,Army Training",
    "one each.csv": days(6, one_each),
    "tagged.csv": "taker,outcome,Session\nAnn,goal,1",
    "bibs.csv": days(2, five_each, ",opponent", ",Bibs"),
    "a league/training.csv": days(12, lambda day: range(10 * day, 10 * day + 10)),
}
MATCHES = {
    "restraining.csv": TWO_KICKS,
    "a long shootout.csv": days(1, lambda _: [*range(22)] * 2),
    "a league with no teams.csv": days(8, lambda day: range(9 * day, 9 * day + 70)),
    "our shootouts.csv": days(8, lambda _: range(5)),
    "a hat-trick.csv": days(1, lambda _: [1, 1, 1]),
    "a career.csv": "date,taker,outcome,opponent\n"
    + "".join(f"2020-07-01,Ann,goal,Team {n}\n" for n in range(9)),
    "Ayr v Army Training.csv": "taker,outcome,team,opponent\nAnn,goal,Ayr,Army Training",
    "an empty column.csv": "taker,outcome,Drill\nAnn,goal,",
}


def verdict(folder, files):
    reading = read_files(folder, files)
    issues = [code for _, code in reading.issues if code != "unread_column"]
    return {*reading.column("kick_type")}, issues


@pytest.mark.parametrize("name", TRAINING)
def test_a_plain_log_is_read_as_training_and_says_so(tmp_path, name):
    assert verdict(tmp_path, {name: TRAINING[name]}) == ({"training"}, ["unmarked_training"])


@pytest.mark.parametrize("name", DOUBTFUL)
def test_a_doubt_changes_nothing_and_is_listed(tmp_path, name):
    assert verdict(tmp_path, {name: DOUBTFUL[name]}) == ({None}, ["possible_training"])


@pytest.mark.parametrize("name", MATCHES)
def test_match_kicks_raise_no_alarm(tmp_path, name):
    assert verdict(tmp_path, {name: MATCHES[name]}) == ({None}, [])


@pytest.mark.parametrize("kind", ["in_play", "shootout", "training"])
def test_a_stated_type_wins(tmp_path, kind):
    files = {
        "training.csv": days(2, five_each),
        "training.yml": f"constants: {{kick_type: {kind}}}",
    }
    assert verdict(tmp_path, files) == ({kind}, [])


def test_a_doubt_names_its_cause_and_a_line_for_that_sheet_alone(tmp_path):
    files = {"training.csv": DOUBTFUL["training.csv"], "_folder.yml": "date_order: day_first"}
    assert read_files(tmp_path, files).details == [
        "Read as match kicks, as some give their opponent. Yet it is filed under 'training.csv'. "
        "To settle it, put `constants: {kick_type: training}` or `in_play` in training.yml."
    ]


def test_worksheets_and_labelled_rows_are_judged_apart(tmp_path):
    rows = [["taker", "outcome"], ["Ann", "goal"]]
    files = {
        "a.xlsx": workbook(Cup=rows, Training=rows),
        "b.csv": "taker,outcome,competition\nAnn,goal,Cup\nAnn,goal,Practice",
    }
    assert read_files(tmp_path, files).column("kick_type") == [None, "training"] * 2


def test_a_log_is_no_shootout_and_no_copy_of_a_match_that_day(tmp_path):
    turns = zip("AB" * 3, ["goal", "saved"] * 3, strict=True)
    rows = [f"2024-03-02,{team},Ann {team}{n},{outcome}" for n, (team, outcome) in enumerate(turns)]
    sheet = "\n".join(["date,team,taker,outcome", *rows])
    files = {"training.csv": sheet, "cup.csv": sheet, "cup.yml": "constants: {match: Final}"}
    assert sheet_models(write_files(tmp_path, files)).query(
        "select source, kick_type, count(*) from kicks where duplicate_of is null "
        "group by all order by all"
    ) == [("sheets/cup.csv", "shootout", 6), ("sheets/training.csv", "training", 6)]
