"""`spotkick add`."""

import pytest
from click.testing import CliRunner
from support.models import sheet_models

from spotkick.cli import main

LOG = "Player,Result,Referee\nAnn,Goal,Cy\nBea,Saved,Cy\n"
EVENTS = "match_id,teamId,playerId,team,player,period,minute,second,qualifiers,type\n"


@pytest.fixture
def add(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(path, *options, content=None):
        if content is not None:
            (tmp_path / path).write_text(content)
        return CliRunner().invoke(main, ["add", str(path), "--data", "data", *options])

    return run


def files_in(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text() for path in found}


def test_a_sheet_goes_in_with_its_mapping_and_is_shown(add, tmp_path):
    result = add("log.csv", content=LOG)
    assert result.exit_code == 0
    for line in ("2 kicks, 1 goal, 2 takers", "3    Bea    saved", "Not read: Referee."):
        assert line in result.output
    files = files_in(tmp_path / "data")
    assert files["sheets/log.csv"] == LOG
    assert files["sheets/log.yml"].startswith("columns:\n  taker: Player\n  outcome: Result\n")


def test_a_squad_goes_in_with_no_mapping(add, tmp_path):
    result = add("squad.csv", content="Player,Shirt\nAnn,9\n")
    assert (result.exit_code, [*files_in(tmp_path / "data")]) == (0, ["sheets/squad.csv"])


def test_an_open_line_fails_until_it_is_answered_and_the_answer_is_kept(add, tmp_path):
    result = add("log.csv", content=LOG.replace("Goal", "Tor"))
    assert (result.exit_code, "Tor: CHOOSE" in result.output) == (1, True)
    mapping = tmp_path / "data/sheets/log.yml"
    mapping.write_text(mapping.read_text().replace("CHOOSE", "goal"))
    for path in ("log.csv", "data/sheets/log.csv"):
        assert "2 kicks, 1 goal" in add(path).output


@pytest.mark.parametrize("name", ["log.csv", "LOG.tsv"])
def test_another_file_of_that_name_is_left_as_it_is(add, tmp_path, name):
    add("log.csv", content=LOG)
    before = files_in(tmp_path / "data")
    result = add(name, content=LOG + "Cat,Goal,Cy\n")
    assert (result.exit_code, files_in(tmp_path / "data")) == (1, before)
    assert "3 kicks" in add(name, "--into", "new").output


def test_a_mapping_beside_the_file_or_in_its_folder_is_used(add, tmp_path):
    (tmp_path / "log.yml").write_text("columns: {taker: Referee}")
    assert "1 taker." in add("log.csv", content=LOG).output
    (tmp_path / "data/sheets/_folder.yml").write_text("columns: {taker: Referee}")
    assert "1 taker." in add("next.csv", content=LOG).output
    assert "sheets/next.yml" not in files_in(tmp_path / "data")
    assert "Wrote data/sheets/other.yml" in add("other.csv", content="Kicker,Goal\nAnn,1\n").output


@pytest.mark.parametrize(
    ("name", "content", "options", "cause"),
    [
        ("a.xlsx", LOG, [], "not a readable xlsx"),
        ("a.csv", "", [], "the file is empty"),
        ("a.ods", LOG, [], "only .csv"),
        (".a.csv", LOG, [], "would not see"),
        ("a.csv", LOG, ["--into", "../.."], "would not see"),
    ],
)
def test_what_cannot_be_read_is_not_added(add, tmp_path, name, content, options, cause):
    result = add(name, *options, content=content)
    assert (result.exit_code, cause in result.output) == (1, True)
    assert not (tmp_path / "data").exists()


def test_a_name_that_the_console_cannot_print_is_no_crash(tmp_path):
    (tmp_path / "a.csv").write_bytes("taker,outcome\nBalić,goal\n".encode())
    arguments = ["add", str(tmp_path / "a.csv"), "--data", str(tmp_path / "data")]
    assert "Bali\\u0107" in CliRunner(charset="cp1252").invoke(main, arguments).output


def test_events_go_to_their_reader_and_shots_do_not(add, tmp_path):
    row = "1,2,3,Elm,Ann,FirstHalf,4,5,[],{}\n"
    add("events.csv", "--into", "Cup_2425", content=EVENTS + row.format("Pass"))
    assert "already there" in add("events.csv").output
    add("shots.csv", content=EVENTS + row.format("Goal"))
    add("log.csv", content="taker,outcome,match_id,competition,season\nAnn,goal,1,Cup,2024\n")
    assert sorted(name for name in files_in(tmp_path / "data") if name.endswith("csv")) == [
        "sheets/log.csv",
        "sheets/shots.csv",
        "whoscored/Cup_2425/events.csv",
    ]


@pytest.mark.parametrize(
    ("name", "n_kicks", "n_goals", "n_in_shootouts"),
    [
        ("fotmob_shots.csv", 45, 33, 0),
        ("statsbomb_shots.csv", 36, 28, 24),
        ("understat_shots.csv", 125, 102, 0),
        ("wikipedia_shootouts.csv", 279, 196, 279),
        ("fbref_shootouts.csv", 1439, 1023, 1439),
    ],
)
def test_the_usual_exports_need_no_edit(
    add, real_data, tmp_path, name, n_kicks, n_goals, n_in_shootouts
):
    assert add(real_data / "samples/sheets" / name).exit_code == 0
    assert sheet_models(tmp_path / "data").query(
        "select count(*), count_if(is_goal), count_if(kick_type = 'shootout') from kicks"
    ) == [(n_kicks, n_goals, n_in_shootouts)]
