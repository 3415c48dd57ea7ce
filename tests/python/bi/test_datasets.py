"""The dashboard's datasets, run on DuckDB alone."""

import duckdb
import jinja2
import pytest
import yaml
from scipy.stats import binomtest
from support.dbt import PROJECT

DATASETS = PROJECT / "bi/dashboard/datasets"


def declared(name):
    return yaml.safe_load((DATASETS / f"{name}.yaml").read_text())


def dataset(name, **filters):
    """Its SQL, with stand-ins for what Superset gives a template."""
    environment = jinja2.Environment()
    environment.filters["where_in"] = lambda values, **_: values and f"({as_literal(values[0])})"
    return environment.from_string(declared(name)["sql"]).render(
        filter_values=lambda column, **_: [filters[column]] if column in filters else []
    )


def as_literal(value):
    return f"$${value}$$" if isinstance(value, str) else value


def measured(connection, metrics, by, **filters):
    """Metrics of the dataset of kicks, as a chart asks for them."""
    known = {x["metric_name"]: x["expression"] for x in declared("kicks")["metrics"]}
    columns = ", ".join(known[metric] for metric in metrics)
    sql = f"select {by}, {columns} from ({dataset('kicks', **filters)}) group by 1 order by 1"
    return connection.sql(sql).fetchall()


@pytest.fixture
def made_up():
    connection = duckdb.connect()
    connection.execute("""
        create table model_diagnostics as select 'conversion' model, 'men' population, 1 n_rows;
        create table sources as select 'sheet' source, 'Ours' credit;
        create table kicks as
        select 'men' population, 'sheet' source, 'in_play' kick_type, range % 4 > 0 is_goal,
            if(range = 0, 1980, 2010 + range % 10) season_year,
            case range when 201 then 'possible_duplicate' when 202 then 'no_taker' end
                excluded_reason,
            if(range < 50, 'Cup', 'League') competition, 'Elm' team, 'Oak' opponent
        from range(203)
    """)
    return connection


def test_seasons_are_pooled_with_wilsons_interval(made_up):
    periods = measured(made_up, ["n_kicks", "rate", "rate_lower", "rate_upper"], "period")
    assert [row[:2] for row in periods] == [("1980", 1), ("2010-2014", 100), ("2015-2019", 100)]
    _, n_kicks, rate, *ends = periods[1]
    wilson = binomtest(round(n_kicks * rate), n_kicks).proportion_ci(method="wilson")
    assert ends == pytest.approx(wilson, abs=1e-4)


def test_sources_count_possible_duplicates_apart(made_up):
    metrics = ["n_kicks", "n_left_out", "n_possible_duplicates"]
    assert measured(made_up, metrics, "credit") == [("Ours", 201, 1, 1)]


@pytest.mark.parametrize(
    ("filters", "n_kicks"),
    [
        ({"competition": "Cup"}, 50),
        ({"since": 2012, "until": 2013}, 40),
        ({"team": "Oak", "ranking": "2. Keepers"}, 201),
        ({"team": "Oak"}, 0),
        ({"kick_type": "shootout"}, 0),
    ],
)
def test_the_charts_of_kicks_follow_every_filter(made_up, filters, n_kicks):
    assert sum(n for _, n in measured(made_up, ["n_kicks"], "kind", **filters)) == n_kicks


@pytest.fixture
def demo(demo_warehouse):
    with duckdb.connect(demo_warehouse, read_only=True) as connection:
        yield connection


@pytest.mark.slow
@pytest.mark.parametrize("ranking", "12345")
def test_every_dataset_has_its_columns_in_every_ranking(demo, ranking):
    for file in DATASETS.iterdir():
        rows = demo.sql(dataset(file.stem, ranking=ranking, population="women")).df()
        assert len(rows) > 0
        assert {x["column_name"] for x in declared(file.stem)["columns"]} <= set(rows.columns)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("filters", "arguments"),
    [
        ({}, "min_kicks := 10, active := true"),
        ({"players": "2. Everyone"}, "min_kicks := 10"),
        ({"ranking": "2", "until": 2021, "min_kicks": 3}, "'keeper', 3, until := 2021"),
        (
            {"kick_type": "shootout", "min_kicks": 2, "judged_on": "2", "players": "1"},
            "min_kicks := 2, kick_type := 'shootout', whole_career := true, active := true",
        ),
    ],
)
def test_the_ranking_is_that_of_leaderboard(demo, filters, arguments):
    found, expected = (
        demo.sql(f"select rank, player_id, round(prob_median, 6) from {rows} order by 1").fetchall()
        for rows in (f"({dataset('leaderboard', **filters)})", f"leaderboard({arguments})")
    )
    assert found == expected != []


@pytest.mark.slow
@pytest.mark.parametrize(
    "filters", [{"competition": "Simulated League 1"}, {"team": "Nowhere"}, {"since": 2090}]
)
def test_filters_that_nobody_meets_give_a_sentence_and_no_error(demo, filters):
    rows = dataset("leaderboard", population="women", **filters)
    [(rank, said)] = demo.sql(f"select rank, who_qualifies from ({rows})").fetchall()
    assert rank is None
    assert said.startswith("0 takers (women)")


@pytest.mark.slow
def test_questions_with_too_little_data_share_a_row(demo):
    [(n_open,)] = demo.sql(
        "select count(*) from what_matters where population = 'women' and verdict like 'too%'"
    ).fetchall()
    rows = demo.sql(dataset("questions", population="women")).df()
    [question] = rows.loc[rows["verdict"] == "too little data", "question"]
    assert n_open > 1
    assert question.startswith(f"{n_open} of the questions")
