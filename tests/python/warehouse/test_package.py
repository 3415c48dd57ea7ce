"""spotkick installed in the club's project of examples/host, whose database is the club's."""

import json
import shutil

import duckdb
import pytest
from support.dbt import PROJECT, query, run_dbt

pytestmark = pytest.mark.slow

OWN_TABLES = """
    create table injuries as select 'knee' as injury;
    create view fit_players as select 1 as n;
    create table kicks as select 'corner' as kind;
    create schema staging;
    create table staging.stg_kicks as select 2 as n;
    create schema main_spotkick;
    create table main_spotkick.notes as select 3 as n;
"""


@pytest.fixture(scope="module")
def club(demo_warehouse, tmp_path_factory):
    """Runs dbt in the club's project. The demo's fits are at hand, so that none is sampled."""
    folder = tmp_path_factory.mktemp("club")
    project = shutil.copytree(PROJECT / "examples" / "host", folder / "project")
    (project / "packages.yml").write_text(f"packages: [{{local: {json.dumps(str(PROJECT))}}}]")
    shutil.copytree(demo_warehouse.with_name("cache"), folder / "warehouse" / "cache")

    def dbt(*arguments, **vars):
        run = run_dbt(folder, *arguments, project=project, vars=vars)
        assert run.returncode == 0 or "draws" in str(vars), run.output
        return run.output

    dbt.folder = folder
    dbt.database = folder / "warehouse" / "club.duckdb"
    dbt.published = folder / "warehouse" / "spotkick.duckdb"
    with duckdb.connect(dbt.database) as connection:
        connection.execute(OWN_TABLES)
    dbt("deps")
    dbt.log = dbt("build", priors="the club's own")
    return dbt


def tables(database):
    sql = "select table_schema || '.' || table_name from information_schema.tables"
    return {name for (name,) in query(database, sql)}


def test_the_clubs_tables_are_untouched_and_spotkick_keeps_to_its_schemas(club):
    sql = "from injuries, fit_players, main.kicks, staging.stg_kicks, main_spotkick.notes"
    assert query(club.database, sql) == [("knee", 1, "corner", 2, 3)]
    assert query(club.database, "select distinct cup_seed from main.players") == [("top",)]
    own = "injuries fit_players kicks contracts players our_takers"
    assert {name for name in tables(club.database) if not name.startswith("main_spotkick")} == {
        "staging.stg_kicks",
        *(f"main.{name}" for name in own.split()),
    }


def test_only_the_model_that_opts_in_is_published(club, demo_warehouse):
    assert tables(club.published) == tables(demo_warehouse) | {"main.our_takers"}
    assert b"weekly_wage" not in club.published.read_bytes()
    for sql in ("select settings from build_info", "from taker_rankings order by all"):
        assert query(club.published, sql) == query(demo_warehouse, sql)


def test_a_model_calls_the_functions_and_so_does_the_published_file(club):
    ours = query(club.database, "select player_name, chance_against_their_keeper from our_takers")
    assert len(ours) == 3
    for name, chance in ours:
        sql = "select estimate from matchup(?, 'Bobbin Pickleboot', kick_type := 'shootout')"
        assert query(club.published, sql, [name]) == [(pytest.approx(chance),)]


def test_the_clubs_own_runs_hear_nothing_from_it_and_its_docs_keep_their_home_page(club):
    assert "ublished" not in club(
        "build", "--select", "package:club,players", priors="the club's own"
    )
    docs = json.loads((club.folder / "target" / "manifest.json").read_text())["docs"]
    assert "doc.spotkick.__spotkick__" in docs
    assert "doc.spotkick.__overview__" not in docs


def test_settings_are_scoped_or_prefixed(club):
    output = club("parse", spotkick={"draws": 1, "prior": "vague"}, spotkick_seed=-1, backtest=7)
    for words in ["draws must be", "seed must be", "no setting prior."]:
        assert words in output
    assert "backtest must be" not in output
