"""Mapping files that speak for many sheets: a folder's, and an original's for its copies."""

import pytest
from support.models import sheet_models
from support.sheet_files import read_files, write_files

SHEET = "Who,outcome\nAnn,goal\n"
WOMEN = "columns: {taker: Who}\nconstants: {population: women}"


def test_the_nearer_file_wins_entry_by_entry(tmp_path):
    files = {
        "_folder.yml": "columns: {taker: Who}\nconstants: {population: women, team: Firsts}",
        "a.csv": SHEET,
        "youth/_folder.yml": "constants: {team: Youth}\nvalues: {taker: {Ann: Anna}}",
        "youth/2024/b.csv": SHEET,
        "youth/c.csv": "Kicker,outcome\nAnn,goal\nBe,goal\n",
        "youth/c.yml": "columns: {taker: Kicker}\nvalues: {taker: {Be: Bea}}",
    }
    reading = read_files(tmp_path, files)
    assert reading.column("taker") == ["Ann", "Anna", "Anna", "Bea"]
    assert reading.column("team") == ["Firsts", "Youth", "Youth", "Youth"]
    assert reading.column("population") == ["women"] * 4


def test_copies_read_as_the_original_even_when_it_is_gone(tmp_path):
    copies = ["club (1)", "club(2)", "club - Copy (2)", "club copy 2", "Copy of club (1)"]
    copies += ["club - Kopie", "club (Ann's conflicted copy 2024-05-01)"]
    files = {f"{name}.csv": SHEET for name in copies} | {"club.yml": WOMEN}
    models = sheet_models(write_files(tmp_path, files))
    assert models.query("select population from stg_sheets__kicks") == [("women",)] * len(copies)


@pytest.mark.parametrize(
    ("name", "own_file", "population"),
    [
        ("club (2023)", None, None),
        ("club 2", None, None),
        ("club (1)", "constants: {team: Youth}", None),
        ("club (1)", "complete: true", "women"),
    ],
)
def test_what_does_not_follow_the_original(tmp_path, name, own_file, population):
    sheet = "taker,outcome\nAnn,goal\n"
    files = {"club.csv": sheet, "club.yml": "constants: {population: women}", f"{name}.csv": sheet}
    reading = read_files(tmp_path, files | ({f"{name}.yml": own_file} if own_file else {}))
    assert reading.column("population") == [population, "women"]


def test_a_later_download_with_other_headings_is_no_copy(tmp_path):
    files = {"export.csv": SHEET, "export.yml": WOMEN, "export (1).csv": "taker,outcome\nBo,goal\n"}
    assert read_files(tmp_path, files).column("population") == [None, "women"]


def test_what_the_user_says_of_a_sheet_is_passed_on(tmp_path):
    files = {
        "log/_folder.yml": f"{WOMEN}\noverlaps: {{statsbomb: separate, sheets/log/a.csv: same}}",
        "log/a.csv": SHEET,
        "log/a.yaml": "complete: true",
        "log/b.csv": SHEET,
        "log/b.tsv": SHEET,
    }
    assert sheet_models(write_files(tmp_path, files)).query(
        "select mapping_file, folder, is_complete, same_as, separate_from "
        "from stg_sheets__sheets order by source"
    ) == [
        ("sheets/log/a.yaml", "sheets/log", True, [], ["statsbomb"]),
        ("sheets/log/b.csv.yml", "sheets/log", False, ["sheets/log/a.csv"], ["statsbomb"]),
        ("sheets/log/b.tsv.yml", "sheets/log", False, ["sheets/log/a.csv"], ["statsbomb"]),
    ]


def test_a_folder_is_told_once_what_none_of_its_sheets_uses(tmp_path):
    headings = "taker,outcome,Situation,Referee\n"
    files = {
        "_folder.yml": "keep: {Situation: Penalty}\nvalues: {outcome: {Tor: goal, Late: post}}",
        "a.csv": headings + "Ann,Tor,Penalty,Cy\n",
        "b.csv": headings + "Ann,saved,Penalty,Cy\n",
        "c.csv": headings + "Ann,saved,Corner,Cy\n",
    }
    reading = read_files(tmp_path, files)
    assert reading.column("outcome") == ["goal", "saved"]
    assert reading.issues == [(1, "unread_column"), (None, "unused_value")]
    assert reading.details[1].endswith("of _folder.yml: 'late' (outcome).")


def test_a_fault_in_a_shared_file_is_told_once(tmp_path):
    reading = read_files(tmp_path, {"_folder.yml": "colums: {}", "a.csv": SHEET, "b.csv": SHEET})
    assert reading.error.count("sheets/_folder.yml: 'colums' is not a setting") == 1


def test_a_sheet_is_credited_as_its_mapping_files_say_and_never_by_its_name(tmp_path):
    files = {
        "club/_folder.yml": "credit: >\n  Our analysts' \n\n  notes",
        "club/a.csv": "taker,outcome\nAnn,goal\n",
        "club/b.csv": "taker,outcome\nBea,saved\n",
        "club/b.yml": 'credit: "Data: a friend."',
        "c.csv": "taker,outcome\nCat,post\n",
    }
    models = sheet_models(write_files(tmp_path, files))
    sources = ["sheets/c.csv", "sheets/club/a.csv", "sheets/club/b.csv"]
    models.connection.execute(
        "create table coverage as select unnest(?) as source, 1 as n_records, 1 as n_kicks, "
        "null as first_date, null as last_date, false as is_simulated",
        [sources],
    )
    assert models.query("select credit from sources order by source") == [
        ("Data: local spreadsheets.",),
        ("Our analysts' notes",),
        ("Data: a friend.",),
    ]
