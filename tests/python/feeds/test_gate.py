"""The gate's reuse of its last verdict, without dbt."""

import duckdb
import pytest

from spotkick.checks import validation
from spotkick.checks.gate import run_checks


@pytest.fixture
def session():
    with duckdb.connect() as session:
        session.execute("""
            create table kicks as select
                'sheets/a.csv' as source_file, 2 as source_row, 'men' as population,
                'in_play' as kick_type, 'goal' as outcome, 'left' as foot, 'left' as shot_zone,
                null::varchar as dive_zone, -2.0::double as x_m, null::double as z_m,
                10 as minute, 2020 as season_year;
            create table tallies as select
                'sheets/a.csv' as source, 'dive_matches_saved_shot' as check_name,
                20 as n_relevant, 18 as n_telling, 17 as n_agreeing;
        """)
        yield session


def failed_columns(session):
    results = run_checks(session.table("kicks"), session.table("tallies"), session, "results")
    session.register("latest", results)
    session.execute("create or replace table results as from latest")
    return [row["column_name"] for row in results.to_pylist() if not row["success"]]


def test_unchanged_data_is_not_validated_again_and_keeps_its_failures(session, monkeypatch):
    session.execute("update kicks set outcome = 'Tor'")
    assert failed_columns(session) == ["outcome"]
    monkeypatch.delattr(validation, "validate")
    assert failed_columns(session) == ["outcome"]


@pytest.mark.parametrize(
    ("change", "column"),
    [("update kicks set z_m = -1", "z_m"), ("update tallies set n_agreeing = 8", "dive_zone")],
)
def test_changed_data_is_validated_again(session, change, column):
    assert failed_columns(session) == []
    session.execute(change)
    assert failed_columns(session) == [column]
