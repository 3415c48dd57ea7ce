"""The demo, built again with the results of its men's fits replaced by failures."""

import shutil
import subprocess
import sys

import pytest
from support.dbt import PROJECT, dbt_build, query

import spotkick
from spotkick.bayes.schema import rows
from spotkick.build.fits import cache

pytestmark = pytest.mark.slow

TABLES_OF_SIDE_MODELS = [
    *("taker_deception_rankings", "keeper_reading_rankings", "selection_summary", "what_matters"),
    *("placement_preferences", "placement_split", "height_preferences", "keeper_dive_habits"),
    *("goal_probability_grid", "kick_post_shot", "posterior.zone_draws"),
]


def fail(warehouse, models):
    for model in models:
        [result] = warehouse.glob(f"cache/fits/{model}-men-all/*.parquet")
        failure = rows(1, kind="fit", attempts=3, error=f"{model} (men) did not converge.")
        labels = {"model": model, "population": "men", "fold": "all", "fit_id": result.stem}
        for name, label in labels.items():
            failure = failure.append_column(name, [[label]])
        cache.write_result(result, [failure])


@pytest.fixture(scope="module")
def build(demo_warehouse, tmp_path_factory):
    warehouse = shutil.copytree(demo_warehouse.parent, tmp_path_factory.mktemp("failed") / "w")
    sql = "select distinct model from model_diagnostics where model != 'conversion'"
    fail(warehouse, [model for (model,) in query(demo_warehouse, sql)])
    return dbt_build(warehouse)


@pytest.mark.parametrize("table", TABLES_OF_SIDE_MODELS)
def test_a_failed_fit_leaves_no_row_and_spares_the_others(build, demo_warehouse, table):
    men = f"select count(*) from {table} where population = 'men'"
    assert query(build.published, men) == [(0,)] != query(demo_warehouse, men)
    women = f"select count(*) from {table} where population = 'women'"
    assert query(build.published, women) == query(demo_warehouse, women)


def test_the_rankings_are_as_they_were(build, demo_warehouse):
    sql = "from taker_rankings order by all"
    assert query(build.published, sql) == query(demo_warehouse, sql)


def test_whatever_needs_a_failed_fit_says_so(build):
    with pytest.raises(Exception, match="placement model failed for population"):
        query(build.published, "from next_placement(5, 1, 0)")
    with pytest.raises(LookupError, match=r"dive \(men\) did not converge"):
        spotkick.load_fit("dive", warehouse=build.warehouse)
    for command, page, words in [
        (["report"], "report.html", "<code>circumstances</code> model failed."),
        (["plan", PROJECT / "examples/match.yml"], "match-keeper.html", "no dive calls"),
    ]:
        program = [sys.executable, "-m", "spotkick", *command, "--warehouse", build.warehouse]
        subprocess.run(program, check=True, capture_output=True)
        assert words in (build.warehouse / page).read_text()


def test_a_failure_of_conversion_publishes_nothing(build):
    published = build.published.read_bytes()
    fail(build.warehouse, ["conversion"])
    failed = dbt_build(build.warehouse, select="finished_fits+", check=False)
    assert "Not published: finished_fits failed" in failed.output
    assert "conversion (men) did not converge." in failed.output
    assert "Traceback" not in failed.output
    assert build.published.read_bytes() == published
