"""The dashboard's datasets, run on DuckDB alone."""

import duckdb
import jinja2
import pytest
import yaml
from scipy.stats import binomtest
from support.dbt import PROJECT


def dataset(name, **filters):
    """Its SQL, with stand-ins for what Superset gives a template."""
    environment = jinja2.Environment()
    environment.filters["where_in"] = lambda values, **_: values and f"($${values[0]}$$)"
    text = yaml.safe_load((PROJECT / f"bi/dashboard/datasets/{name}.yaml").read_text())["sql"]
    return environment.from_string(text).render(
        filter_values=lambda column, **_: [filters[column]] if column in filters else []
    )


def test_seasons_are_pooled_and_a_lone_kick_has_no_point():
    connection = duckdb.connect()
    connection.execute("""
        create table model_diagnostics as select 'conversion' model, 'men' population, 1 n_rows;
        create table kicks as
        select 'men' population, null excluded_reason, 'in_play' kick_type, range % 4 > 0 is_goal,
            if(range = 0, 1980, 2010 + range % 10) season_year
        from range(201)
    """)
    periods = connection.sql(dataset("periods")).order("period").df()
    assert dict(periods[["period", "n_kicks"]].to_numpy()) == {"2010-2014": 100, "2015-2019": 100}
    first = periods.iloc[0]
    wilson = binomtest(round(100 * first["share"]), 100).proportion_ci(method="wilson")
    ends = first["middle"] - first["margin"], first["middle"] + first["margin"]
    assert ends == pytest.approx(wilson, abs=1e-4)


@pytest.mark.slow
@pytest.mark.parametrize("ranking", "12345")
def test_every_dataset_has_its_columns_in_every_ranking(demo_warehouse, ranking):
    with duckdb.connect(demo_warehouse, read_only=True) as demo:
        for file in (PROJECT / "bi/dashboard/datasets").iterdir():
            rows = demo.sql(dataset(file.stem, ranking=ranking, population="women")).df()
            declared = {x["column_name"] for x in yaml.safe_load(file.read_text())["columns"]}
            assert len(rows) > 0
            assert declared <= set(rows.columns)
