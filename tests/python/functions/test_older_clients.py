"""The oldest clients that docs/functions.md names give the answers of the present one."""

import json
import sys

import pytest
from support.dbt import query
from support.function_calls import ARGUMENTS
from support.installing import install, run

pytestmark = [pytest.mark.slow, pytest.mark.extended]

CLIENT = """
import duckdb, json, sys
file = duckdb.connect(sys.argv[1], read_only=True)
file.execute("set enable_progress_bar = false")
print(json.dumps([file.sql(call).fetchall() for call in sys.argv[2:]], default=str))
"""
WORK_IN_1_0 = ["how_good", "next_placement", "find_player", "shootout_odds_from_chances"]


def answers(python, published, functions):
    calls = [f"from {name}({ARGUMENTS[name]}) order by all" for name in functions]
    output = run(python, "-c", CLIENT, published, *calls, cwd=published.parent)
    return dict(zip(functions, json.loads(output), strict=True))


def cells(value):
    if isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from cells(item)
    else:
        yield value


def test_every_function_is_tried(demo_warehouse):
    functions = "select function_name from duckdb_functions() where not internal"
    functions += " and schema_name = 'main'"
    assert {name for (name,) in query(demo_warehouse, functions)} == set(ARGUMENTS)


@pytest.mark.parametrize(
    ("version", "functions"), [("1.4.2", list(ARGUMENTS)), ("1.0.0", WORK_IN_1_0)]
)
def test_an_older_client_gives_the_same_answers(demo_warehouse, uv, tmp_path, version, functions):
    programs = install(uv, tmp_path / "client", f"duckdb=={version}")
    older = answers(programs / "python", demo_warehouse, functions)
    for name, rows in answers(sys.executable, demo_warehouse, functions).items():
        assert rows, name
        assert list(cells(older[name])) == pytest.approx(list(cells(rows))), name
