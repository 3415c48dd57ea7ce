"""Our hooks, macros and profile around a few toy models, so that each run takes seconds."""

import json
import shutil
import subprocess
import sys

import duckdb
import pytest
from support.dbt import PROJECT, query, run_dbt

pytestmark = pytest.mark.slow

SHARED = [
    "dbt_project.yml",
    "profiles.yml",
    "macros/settings.sql",
    "macros/fits/fitted_models.sql",
    "models/marts/build_info.sql",
    "models/marts/build_info.yml",
    "models/functions/sql_functions.sql",
    "macros/functions/install_functions.sql",
]
TOYS = {
    "models/staging/private.sql": "select {{ env_var('TOY_NUMBER') }} as number",
    **{f"models/staging/{name}.sql": "select 1" for name in ("int_rows", "effect_draws")},
    "models/marts/numbers.sql": "select number from {{ ref('private') }}",
    "models/marts/numbers.yml": """
        models:
          - name: numbers
            description: It's a toy.
            columns: [{name: number, data_type: integer, description: One; or "two".}]
        """,
    "models/marts/build_changes.sql": "{{ config(contract={'enforced': false}) }} select "
    "'build' as topic, null as subject, 'A toy.' as summary, 1 as place",
    "models/staging/retiring.sql": "{{ config(enabled=env_var('TOY_NUMBER') == '1') }} select 1",
    "tests/dbt/is_positive.sql": "select * from {{ ref('numbers') }} where number < 0",
    "macros/functions.sql": """
        {% macro create_functions() %}
            {{ return(['create or replace macro doubled() as table select 2 * number from '
                ~ ref('numbers') ~ ' -- why']) }}
        {% endmacro %}
        """,
}
# Ends without closing, as a crashed client would, which leaves its change in a log.
CRASHING_WRITER = """
import duckdb, os, sys
connection = duckdb.connect(sys.argv[1])
connection.execute("insert into numbers values (99)")
os._exit(0)
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    for macros in ("macros/publishing", "macros/package"):
        shutil.copytree(PROJECT / macros, folder / macros)
    for name, text in ({name: (PROJECT / name).read_text() for name in SHARED} | TOYS).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.fixture(scope="module")
def first_build(project, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TOY_NUMBER", "1")
        build = run_dbt(tmp_path_factory.mktemp("first"), "build", project=project)
    assert build.returncode == 0, build.output
    return build


@pytest.fixture
def warehouse(first_build, tmp_path):
    return shutil.copytree(first_build.warehouse, tmp_path / "it's a warehouse")


@pytest.fixture
def run(project, warehouse, monkeypatch):
    def run_with(number, *arguments, vars=None):
        monkeypatch.setenv("TOY_NUMBER", str(number))
        return run_dbt(warehouse, *arguments, vars=vars, project=project)

    return run_with


def test_public_tables_their_descriptions_and_functions_are_published(first_build):
    published = first_build.published
    assert "Published spotkick.duckdb (3 tables)" in first_build.output
    tables = dict(query(published, "select table_name, comment from duckdb_tables()"))
    assert tables.keys() == {"numbers", "build_info", "build_changes"}
    assert tables["numbers"] == "It's a toy."
    comments = query(published, "select comment from duckdb_columns() where column_name = 'number'")
    assert comments == [('One; or "two".',)]
    assert query(published, "from doubled()") == [(2,)]
    [(settings,)] = query(published, "select settings from build_info")
    assert json.loads(settings)["priors"] == "informed"


def test_a_rebuild_outlasts_readers_and_leftovers(run, warehouse):
    published = warehouse / "spotkick.duckdb"
    subprocess.run([sys.executable, "-c", CRASHING_WRITER, published], check=True)
    assert (warehouse / "spotkick.duckdb.wal").exists()
    (warehouse / "spotkick_draft.duckdb").write_text("half a draft")
    with duckdb.connect(warehouse / "build.duckdb") as connection:
        connection.execute("create table users_own as select 1")

    with duckdb.connect(published, read_only=True) as reader:
        build = run(2, "build")
        assert build.returncode == 0, build.output
        assert reader.sql("select min(number) from numbers").fetchall() == [(1,)]

    assert query(published, "from numbers") == [(2,)]
    kept = build.query("select table_name from duckdb_tables()")
    assert (("users_own",) in kept, ("retiring",) in kept) == (True, False)
    assert {path.name for path in warehouse.glob("*.duckdb*")} == {published.name, "build.duckdb"}


@pytest.mark.parametrize(
    ("number", "arguments", "reason"),
    [
        (-1, ["build"], "is_positive failed"),
        (2, ["build", "--exclude", "is_positive"], "only a whole `dbt build`"),
        (2, ["build", "--empty"], "--empty"),
    ],
)
def test_anything_less_than_a_whole_passing_build_publishes_nothing(
    run, first_build, number, arguments, reason
):
    build = run(number, *arguments)
    assert f"Not published: {reason}" in build.output
    assert build.published.read_bytes() == first_build.published.read_bytes()


def test_a_second_build_is_told_about_the_first(run, warehouse):
    with duckdb.connect(warehouse / "build.duckdb"):
        build = run(2, "build")
    assert build.returncode != 0
    assert "Another build is running" in build.output
    assert "Traceback" not in build.output


def test_every_bad_setting_is_named_before_anything_runs(run):
    bad = {
        "priors": "flat",
        "draws": 10.5,
        "seed": -1,
        "backtest": "false",
        "kick_type_term": 0,
        "women_competitions": "Liga F",
        "selection_competitions": [["nested"]],
        "centre_half_width_m": True,
        "backtest_last_season": "last",
    }
    build = run(2, "build", vars=bad | {"prior": "vague"})
    assert build.returncode != 0
    assert [name for name in bad if f"The setting {name} must be" not in build.output] == []
    assert "There is no setting prior." in build.output
    assert "START" not in build.output
