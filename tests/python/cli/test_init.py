"""`spotkick init`, and how its sheets read."""

import duckdb
import pytest
from click.testing import CliRunner
from support.models import sheet_models
from support.sheet_files import read_files, workbook, write_files

from spotkick.cli import main

CLUB = "St Mary's: #1 {Ladies}"


@pytest.fixture
def init(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("SPOTKICK_DATA", raising=False)
    return lambda *options: CliRunner().invoke(main, ["init", *options])


@pytest.fixture
def filled(init, tmp_path):
    """The models of a women's club, with these rows under the headings of its sheets."""

    def fill(**sheets):
        assert init("--club", CLUB, "--population", "women").exit_code == 0
        for name, rows in sheets.items():
            with (tmp_path / f"data/sheets/club/{name}.csv").open("a", encoding="utf-8") as file:
                file.write(rows)
        return sheet_models(tmp_path / "data")

    return fill


def test_with_no_option_it_writes_sheets_that_read_as_nothing(init, tmp_path):
    assert init().exit_code == 0
    names = {path.stem for path in tmp_path.glob("data/sheets/club/*.csv")}
    assert names == {"squad", "training", "matches", "scouting"}
    reading = read_files(tmp_path / "data", {})
    assert (reading.kicks, reading.issues, reading.error) == ([], [], "")
    with pytest.raises(duckdb.Error, match=r"Type a row for each kick .*club/training.csv"):
        sheet_models(tmp_path / "data").build("stg_kicks")


def test_a_second_run_only_puts_back_what_is_missing(init, tmp_path):
    init("--data", "ours", "--club", "Ayr")
    folder = tmp_path / "ours/sheets/club"
    (folder / "training.csv").write_text("my kicks")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    (folder / "matches.csv").unlink()
    result = init("--data", "ours", "--club", "Bude")
    assert {path: path.read_bytes() for path in folder.iterdir()} == before
    assert "The club is as it was" in result.output


def test_every_column_is_read_with_the_takers_sides_and_each_kicks_teams(filled):
    models = filled(
        training="03/04/2024,Ann Ash,Gil Gale,goal,left,right,low,angled,tired,Good",
        matches="06/04/2024,Bude,in play,us,Ann Ash,Kim Kerr,wide,right,left,high,,a.mp4,Wet\n"
        "06/04/2024,Bude,in play,them,Bo Birch,Gil Gale,saved,left,left,,,,",
        scouting="13/04/2024,Bude,Cray,in play,Bo Birch,left,Di Dale,goal,centre,left,,,,\n"
        "20/04/2024,,,in play,Cy Cole,,,post,,,,,,",
    )
    assert models.query(
        "select match_date::varchar, kick_type, team, opponent, shot_zone, dive_zone, population "
        "from kicks order by match_date, taker_name"
    ) == [
        ("2024-04-03", "training", CLUB, None, "left", "right", "women"),
        ("2024-04-06", "in_play", CLUB, "Bude", "right", "left", "women"),
        ("2024-04-06", "in_play", "Bude", CLUB, "left", "left", "women"),
        ("2024-04-13", "in_play", "Bude", "Cray", "centre", "left", "women"),
        ("2024-04-20", "in_play", None, None, None, None, "women"),
    ]
    cues = models.query("select cue, cue_value from kick_cues order by all")
    assert cues == [("drill", "tired"), ("run_up", "angled")]
    assert models.query("from data_issues") == []


def test_the_squad_is_the_clubs_and_players_csv_corrects_it(filled, tmp_path):
    write_files(tmp_path / "data", {"players.csv": "player,foot\nAnn Ash,right"})
    models = filled(
        squad="Gil Gale,1,GK,left\nAnn Ash,9,forward,left\nEve Elm,4,CB,",
        training=",Ann Ash,Gil Gale,goal,,,,,,",
    )
    assert models.query(
        "select s.player_name, team, shirt, s.position, foot, s.population from squads as s, "
        "players as p where s.player_id = p.player_id and is_listed order by shirt"
    ) == [
        ("Gil Gale", CLUB, 1, "goalkeeper", "left", "women"),
        ("Eve Elm", CLUB, 4, "defender", None, "women"),
        ("Ann Ash", CLUB, 9, "forward", "right", "women"),
    ]
    issues = models.query("select source_file, source_row, issue from data_issues")
    assert issues == [("sheets/club/squad.csv", 4, "new_player")]


def test_a_fault_in_the_squad_names_its_file_and_row(filled):
    with pytest.raises(duckdb.Error, match=r"sheets/club/squad.csv, row 3: the shirt 'nine'"):
        filled(squad="Gil Gale,1,GK,\nAnn Ash,nine,forward,").build("stg_sheets__players")


def test_a_sheet_named_squad_may_be_a_workbook_or_hold_kicks(tmp_path):
    files = {
        "a/Squad.xlsx": workbook(Players=[["Player", "Shirt"], ["Ann Ash", 9]], Notes=[["Hi"]]),
        "b/squad.csv": "Player,Position,Result\nBo Birch,forward,goal",
    }
    models = sheet_models(write_files(tmp_path, files))
    assert models.query("select player, shirt from stg_sheets__players") == [("Ann Ash", 9)]
    assert models.query("select taker_name from stg_kicks") == [("Bo Birch",)]
