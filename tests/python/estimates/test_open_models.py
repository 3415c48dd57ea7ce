"""A statistician's way in: the demo's fits in ArviZ, and its models in PyMC."""

import re
import shutil

import arviz as az
import duckdb
import numpy as np
import pandas as pd
import pymc as pm
import pytest
from support.dbt import PROJECT
from support.small_problems import SMALL_INPUTS

import spotkick

pytestmark = pytest.mark.slow

# Compiling each function would take minutes in all. The docs' page runs with PyMC's defaults.
IN_NUMPY = {"compile_kwargs": {"mode": "FAST_COMPILE"}}


@pytest.fixture
def query(demo_warehouse):
    with duckdb.connect(demo_warehouse, read_only=True) as connection:
        yield lambda sql, *values: connection.execute(sql, values).df()


@pytest.mark.parametrize("name", SMALL_INPUTS)
def test_arviz_gives_the_published_diagnostics(demo_warehouse, query, name):
    fit = spotkick.load_fit(name, "women", demo_warehouse.parent)
    published = query("from model_parameters where model = ? and population = 'women'", name)
    names = sorted({parameter.split("[")[0] for parameter in published["parameter"]})
    summary = az.summary(fit, var_names=names, round_to="none").loc[published["parameter"]]
    for column in ("r_hat", "ess_bulk", "mean"):
        np.testing.assert_allclose(summary[column], published[column], rtol=1e-4, atol=1e-6)
    assert fit.sample_stats["diverging"].sizes == {"chain": 4, "draw": 1000}


@pytest.mark.parametrize("name", SMALL_INPUTS)
def test_pymc_can_predict_and_score(demo_warehouse, query, name):
    model = spotkick.load_model(name, "women", demo_warehouse)
    fit = spotkick.load_fit(name, "women", demo_warehouse).isel(
        draw=slice(50), missing_dims="ignore"
    )
    prior = pm.sample_prior_predictive(20, model, random_seed=1, **IN_NUMPY)
    pm.sample_posterior_predictive(fit, model, random_seed=1, extend_inferencedata=True, **IN_NUMPY)
    pm.compute_log_likelihood(fit, model=model, **IN_NUMPY)

    assert len(fit.observed_data) == len(model.observed_RVs) > 0
    for variable, observed in fit.observed_data.items():
        assert prior.prior_predictive[variable].shape == (1, 20, observed.size)
        assert (fit.log_likelihood[variable] <= 1e-9).all()
        assert np.isfinite(fit.log_likelihood[variable]).all()
        totals = fit.posterior_predictive[variable].sum(observed.dims)
        assert abs(totals.mean() - observed.sum()) < 3 * totals.std()
    assert len(query("from model_checks where model = ? and population = 'men'", name)) >= 3


def test_a_published_check_is_pymcs(demo_warehouse, query):
    fit = spotkick.load_fit("conversion", warehouse=demo_warehouse)
    model = spotkick.load_model("conversion", warehouse=demo_warehouse)
    drawn = pm.sample_posterior_predictive(fit, model, random_seed=1, **IN_NUMPY)
    goals = pd.DataFrame(drawn.posterior_predictive["goal"][0].T)
    by_taker = goals.groupby(fit["inputs/kicks"]["taker_id"].values)
    perfect = by_taker.min()[by_taker.size() >= 5].sum()
    [check] = query("""
        from model_checks
        where model = 'conversion' and population = 'men' and statistic = 'perfect_takers'
    """).itertuples()
    assert check.expected == pytest.approx(perfect.mean(), abs=0.25 * perfect.std())
    assert [check.observed] == query("""
        select count(*) as n from taker_rankings
        where population = 'men' and n_kicks >= 5 and n_successes = n_kicks
    """)["n"].tolist()


@pytest.mark.parametrize("name", ["conversion", "selection"])
def test_the_sql_functions_give_the_chances_of_predict(demo_warehouse, query, name):
    def best(table, where="true"):
        sql = f"from {table} where population = 'men' and {where} order by rank"
        return query(sql)["player_id"][0]

    keeper, never_took_one = best("keeper_rankings"), best("footballer_rankings", "n_kicks = 0")
    for taker in (best("taker_rankings"), never_took_one):
        kicks = pd.DataFrame({"kick_type": ["in_play", "shootout", "training"]})
        kicks = kicks.assign(taker_id=taker, keeper_id=keeper)
        chances = spotkick.predict(name, kicks, warehouse=demo_warehouse)
        # The published draws are every fourth. An unseen player's are fresh in each language.
        expected = chances.isel(draw=slice(0, None, 4)).mean(["chain", "draw"])
        for kick_type, chance in zip(kicks["kick_type"], expected.values, strict=True):
            sql = "from matchup(?, ?, kick_type := ?, model := ?)"
            [found] = query(sql, taker, keeper, kick_type, name).itertuples()
            assert found.estimate == pytest.approx(
                chance, abs=1e-4 if found.taker_has_record else 0.004
            )
            if kick_type == "shootout":
                sql = "from shootout_order([?], ?, ?, model := ?) where player_id = ?"
                other = best("keeper_rankings", "rank = 2")
                in_order = query(sql, taker, other, keeper, name, taker)["estimate"]
                assert in_order.tolist() == pytest.approx([found.estimate])


def test_the_page_on_checking_a_model_runs(demo_warehouse, tmp_path, monkeypatch):
    monkeypatch.setenv("SPOTKICK_WAREHOUSE", str(demo_warehouse.parent))
    monkeypatch.setenv("MPLBACKEND", "agg")
    monkeypatch.chdir(tmp_path)
    page, names = (PROJECT / "docs/checking-a-model.md").read_text(), {}
    for block in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(block, names)
    assert {file.name for file in tmp_path.glob("*.png")} == {"trace.png", "check.png"}
    # A goal in four fails, so knowing nothing costs about 0.56 a kick.
    assert -0.6 < names["loo"].elpd / names["loo"].n_data_points < -0.5


def test_what_cannot_be_loaded_says_why(demo_warehouse, tmp_path):
    with pytest.raises(FileNotFoundError, match="spotkick build"):
        spotkick.load_fit("conversion", warehouse=tmp_path)
    shutil.copy(demo_warehouse, tmp_path)
    with pytest.raises(LookupError, match="The models are choice, conversion"):
        spotkick.load_fit("goals", warehouse=tmp_path)
    with pytest.raises(LookupError, match="Build again"):
        spotkick.load_fit("conversion", warehouse=tmp_path)
