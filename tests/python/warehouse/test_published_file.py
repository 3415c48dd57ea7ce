"""What holds of the whole published file, whatever its tables."""

import json
import shutil
import subprocess

import duckdb
import pytest
from support.dbt import PROJECT, dbt_build, query, start_dbt

from spotkick.files.format import FORMAT_VERSION

pytestmark = pytest.mark.slow

OLD_CLIENT = """
import duckdb, json, sys
file = duckdb.connect(sys.argv[1], read_only=True)
tables = file.sql("select schema_name || '.' || table_name from duckdb_tables()").fetchall()
print(json.dumps({
    "version": duckdb.__version__,
    "rows": {table: len(file.table(table).fetchall()) for (table,) in tables},
    "comments": file.sql("select count(comment) from duckdb_columns()").fetchone()[0],
    "estimate": file.sql(
        "select estimate from how_good(4, 4, prior_rate := 0.75, prior_kicks := 20)"
    ).fetchone()[0],
    "found": len(file.sql("from find_player('parsnip ditherflap')").fetchall()),
    "in_team": file.sql(
        "select distinct is_in_squad is not null from find_player('', team := ?)",
        params=file.sql("select min(team) from squads").fetchone(),
    ).fetchall(),
    "zones": file.sql("select sum(estimate) from next_placement(3, 1, 0)").fetchone()[0],
}))
"""


def test_every_table_and_column_is_described(demo_warehouse):
    undescribed = """
        select table_name, column_name from duckdb_columns() where not internal and comment = ''
        union all
        select table_name, null from duckdb_tables() where comment = ''
    """
    assert query(demo_warehouse, undescribed) == []


def test_main_has_only_scalar_columns(demo_warehouse):
    nested = r"""
        select table_name, column_name from duckdb_columns()
        where not internal and schema_name = 'main' and data_type similar to '.*\]|(STRUCT|MAP).*'
    """
    assert query(demo_warehouse, nested) == []


def test_no_path_of_the_building_machine_is_published(whoscored_warehouse, real_data):
    folders = [str(folder) for folder in (real_data, PROJECT, whoscored_warehouse.parent)]
    tables = query(whoscored_warehouse, "select schema_name, table_name from duckdb_tables()")
    in_main = [name for schema, name in tables if schema == "main"]
    assert "kicks" in in_main
    for relation in [*in_main, "duckdb_functions()"]:
        rows = f"select count(*) from {relation} as entry where contains(entry::varchar, ?)"
        for folder in folders:
            assert query(whoscored_warehouse, rows, [folder]) == [(0,)], relation


def test_duckdb_1_0_reads_it_all(demo_warehouse, uv, tmp_path):
    client = [uv, "run", "--isolated", "--no-project", "--python", "3.12", "--with=duckdb==1.0.0"]
    command = [*client, "python", "-c", OLD_CLIENT, demo_warehouse]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    seen = json.loads(result.stdout)
    assert seen["version"] == "1.0.0"
    assert seen["rows"]["main.kicks"] == 3_400
    columns = query(demo_warehouse, "from duckdb_columns() where not internal")
    assert seen["comments"] == len(columns)
    assert seen["estimate"] == pytest.approx(19 / 24)
    assert seen["found"] == 1
    assert seen["in_team"] == [[True]]
    assert seen["zones"] == pytest.approx(1)


def test_the_commands_know_its_format(demo_warehouse):
    assert query(demo_warehouse, "select format_version from build_info") == [(FORMAT_VERSION,)]


def test_kill_9_in_a_fit_changes_nothing_and_the_next_build_passes_under_a_reader(
    demo_warehouse, tmp_path
):
    warehouse = shutil.copytree(
        demo_warehouse.parent, tmp_path / "warehouse", ignore=shutil.ignore_patterns("cache")
    )
    published = warehouse / "spotkick.duckdb"
    with start_dbt(warehouse, "build", "--exclude-resource-type", "unit_test") as process:
        reached_a_fit = any("): sampling" in line for line in process.stdout)
        process.kill()
    assert reached_a_fit
    assert published.read_bytes() == demo_warehouse.read_bytes()

    # With the finished fits put back, the next build need not sample them all again.
    shutil.copytree(demo_warehouse.parent / "cache", warehouse / "cache", dirs_exist_ok=True)
    built_at = "select built_at_utc from build_info"
    with duckdb.connect(published, read_only=True) as reader:
        dbt_build(warehouse)
        before = reader.sql(built_at).fetchall()
    assert query(published, built_at) > before
    rankings = "from taker_rankings order by population, player_id"
    assert query(published, rankings) == query(demo_warehouse, rankings)
