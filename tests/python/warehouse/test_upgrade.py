"""The folders that each release left, built again by this code."""

import json
import subprocess
import sys

import pytest
from support.dbt import PROJECT, query
from support.derby import BEST, N_KICKS, derby_kicks, write_match_file
from support.function_calls import ARGUMENTS
from support.installing import run
from support.match_files import whoscored_match, whoscored_penalty, write_json, write_sheet

pytestmark = pytest.mark.slow

RELEASES = ("e46c3b6", "261c739")
BUILD = ("build", "--vars", "{backtest: false}")
EVERY_OPTION = """
import click, spotkick.cli
def show(command, path):
    print(*(f"{path}{option}" for x in command.params for option in x.opts if option[0] == "-"))
    for name in command.list_commands(None) if isinstance(command, click.Group) else ():
        show(command.get_command(None, name), f"{path}{name}/")
show(spotkick.cli.main, "")
"""
MAPPING = """
columns: {taker: Schütze, outcome: Ergebnis}
values:
  outcome: {Tor: goal, gehalten: saved}
constants: {competition: Pokal, season: 2021}
"""


def write_data(data):
    write_sheet(data / "sheets" / "derby.csv", derby_kicks())
    (data / "sheets" / "cup.csv").write_text("Schütze,Ergebnis\nAshy,Tor\nMo Maple,gehalten\n")
    (data / "sheets" / "cup.yml").write_text(MAPPING)
    (data / "player_links.csv").write_text(f"player_a,player_b,same\nAshy,{BEST},yes\n")
    match = data / "whoscored" / "ENG-Premier League_2324" / "1.json"
    write_json(match, whoscored_match(whoscored_penalty(109)))


@pytest.fixture(scope="module", params=RELEASES)
def workplace(request, uv, tmp_path_factory):
    """Built by the release, whose file is kept as released.duckdb, and then by this code."""
    if subprocess.run(["git", "cat-file", "-e", request.param], cwd=PROJECT).returncode:
        pytest.skip(f"this copy lacks the history of {request.param}")
    release, work = tmp_path_factory.mktemp("release"), tmp_path_factory.mktemp("work")
    run("git", "archive", "--output", release / "source.tar", request.param, cwd=PROJECT)
    run("tar", "-xf", "source.tar", cwd=release)
    sync = (uv, "sync", "--frozen", "--no-dev", "--python", sys.executable)
    run(*sync, cwd=release, UV_COMPILE_BYTECODE="false")
    write_data(work / "data")
    write_match_file(work / "derby.yml")
    run(release / ".venv" / "bin" / "spotkick", *BUILD, cwd=work)
    options = run(release / ".venv" / "bin" / "python", "-c", EVERY_OPTION, cwd=work)
    (work / "released_options").write_text(options)
    (work / "released.duckdb").write_bytes((work / "warehouse" / "spotkick.duckdb").read_bytes())
    (work / "warehouse" / "superset").mkdir()
    (work / "warehouse" / "superset" / "superset.db").write_text("charts")
    run(sys.executable, "-m", "spotkick", *BUILD, cwd=work)
    return work


@pytest.fixture
def before_and_after(workplace):
    files = (workplace / "released.duckdb", workplace / "warehouse" / "spotkick.duckdb")
    return lambda sql: [query(file, sql) for file in files]


def test_every_column_keeps_its_table_and_type(before_and_after):
    before, after = before_and_after(
        "select schema_name, table_name, column_name, data_type from duckdb_columns()"
        " where not internal"
    )
    assert ("main", "kicks", "kick_id", "VARCHAR") in before
    assert set(before) - set(after) == set()


def test_every_function_keeps_its_arguments_and_columns(before_and_after):
    functions = "select function_name, parameters from duckdb_functions() where not internal"
    before, after = map(dict, before_and_after(functions))
    assert "how_good" in before
    for name, parameters in before.items():
        assert after[name][: len(parameters)] == parameters, name
        columns = f"select column_name from (describe from {name}({ARGUMENTS[name]}))"
        old, new = map(set, before_and_after(columns))
        assert old - new == set(), name


def test_every_option_and_setting_remains(workplace, before_and_after):
    options = set((workplace / "released_options").read_text().split())
    assert "build/--vars" in options
    assert options - set(run(sys.executable, "-c", EVERY_OPTION, cwd=workplace).split()) == set()
    before, after = (
        json.loads(x) for [(x,)] in before_and_after("select settings from build_info")
    )
    assert before.keys() - after.keys() == set()


def test_kicks_and_players_keep_their_ids(before_and_after):
    before, after = before_and_after(
        "select kick_id, taker_id, keeper_id, outcome from kicks order by kick_id"
    )
    assert len(before) == N_KICKS + 3
    assert after == before


def test_the_mapping_file_and_the_links_still_hold(before_and_after):
    record = f"select n_kicks, n_successes from taker_rankings where player_name = '{BEST}'"
    assert before_and_after(record) == [[(13, 13)], [(13, 13)]]


def test_the_users_charts_are_left_alone(workplace):
    assert (workplace / "warehouse" / "superset" / "superset.db").read_text() == "charts"


def test_a_match_file_still_gives_a_keepers_sheet(workplace):
    run(sys.executable, "-m", "spotkick", "plan", "derby.yml", cwd=workplace)
    assert "Juniper" in (workplace / "warehouse" / "derby-keeper.html").read_text()
