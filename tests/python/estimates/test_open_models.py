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
from support.models import Models
from support.small_problems import SMALL_INPUTS

import spotkick

pytestmark = pytest.mark.slow

# Compiling each function would take minutes in all. The docs' page runs with PyMC's defaults.
IN_NUMPY = {"compile_kwargs": {"mode": "FAST_COMPILE"}}
IN_THE_DEMO = [name for name in SMALL_INPUTS if name != "training"]


@pytest.fixture
def query(demo_warehouse):
    with duckdb.connect(demo_warehouse, read_only=True) as connection:
        yield lambda sql, *values: connection.execute(sql, values).df()


@pytest.mark.parametrize("name", IN_THE_DEMO)
def test_arviz_gives_the_published_diagnostics(demo_warehouse, query, name):
    fit = spotkick.load_fit(name, "women", demo_warehouse.parent)
    published = query("from model_parameters where model = ? and population = 'women'", name)
    names = sorted({parameter.split("[")[0] for parameter in published["parameter"]})
    summary = az.summary(fit, var_names=names, round_to="none").loc[published["parameter"]]
    for column in ("r_hat", "ess_bulk", "mean"):
        np.testing.assert_allclose(summary[column], published[column], rtol=1e-4, atol=1e-6)
    [n_draws] = query("from model_diagnostics where model = ? and population = 'women'", name)[
        "n_draws"
    ]
    assert fit.sample_stats["diverging"].sizes == {"chain": 4, "draw": n_draws // 4}


@pytest.mark.parametrize("name", IN_THE_DEMO)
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
    least_checks = 1 if name in ("height", "circumstances") else 3
    assert (
        len(query("from model_checks where model = ? and population = 'men'", name)) >= least_checks
    )


def test_pymcs_own_sampler_gives_the_published_fit(demo_warehouse):
    ours = spotkick.load_fit("conversion", "women", demo_warehouse).posterior
    with spotkick.load_model("conversion", "women", demo_warehouse):
        theirs = pm.sample(500, tune=300, chains=2, random_seed=1, progressbar=False).posterior
    for name in ("intercept", "shootout_term", "taker_sd", "keeper_sd"):
        assert abs(theirs[name].mean() - ours[name].mean()) < 0.2 * ours[name].std()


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


def test_the_sql_functions_give_the_chances_of_predict(demo_warehouse, query):
    def best(table, where="true"):
        sql = f"from {table} where population = 'men' and {where} order by rank"
        return query(sql)["player_id"][0]

    keeper, never_took_one = best("keeper_rankings"), best("footballer_rankings", "n_kicks = 0")
    for taker in (best("taker_rankings"), never_took_one):
        kicks = pd.DataFrame({"kick_type": ["in_play", "shootout", "training"]})
        kicks = kicks.assign(taker_id=taker, keeper_id=keeper)
        chances = spotkick.predict("conversion", kicks, warehouse=demo_warehouse)
        expected = chances.mean(["chain", "draw"])
        for kick_type, chance in zip(kicks["kick_type"], expected.values, strict=True):
            sql = "from matchup(?, ?, kick_type := ?)"
            [found] = query(sql, taker, keeper, kick_type).itertuples()
            assert found.estimate == pytest.approx(chance, abs=0.002)

        other = best("keeper_rankings", "rank = 2")
        sql = """from shootout_order([?], ?, ?, our_standard := ?, their_standard := 'lower')
            where player_id = ?"""
        for gap, standard in enumerate(["lower", "top_flight"]):
            [own] = query(sql, taker, other, keeper, standard, taker).itertuples()
            in_round = kicks[1:2].assign(round=own.rank, standard_gap=gap)
            chance = spotkick.predict("conversion", in_round, warehouse=demo_warehouse).mean()
            assert own.estimate == pytest.approx(chance.item(), abs=0.002)


def test_who_steps_up_gives_the_chances_of_predict(demo_warehouse, query, tmp_path):
    """The features come from a fit's own SQL, given one more kick by the same side."""
    [last] = query("""
        select kick_id, match_date, team, list(player_id order by player_id) as players
        from kicks join risk_sets using (kick_id)
        where population = 'men' and kick_type = 'in_play'
        group by all order by match_date desc, kick_id limit 1
    """).itertuples()
    with duckdb.connect() as connection:
        connection.execute(f"attach '{demo_warehouse}' as demo (read_only)")
        connection.execute(f"""
            create table players as from demo.players;
            create table shootouts as from demo.shootouts;
            create table risk_sets as from demo.risk_sets union all
            select * replace ('next' as kick_id) from demo.risk_sets
            where kick_id = '{last.kick_id}';
            create table kicks as from demo.kicks union all
            select * replace (
                'next' as kick_id,
                (select max(match_date) + 1 from demo.kicks where population = 'men') as match_date
            ) from demo.kicks where kick_id = '{last.kick_id}'
        """)
        rows = Models(connection).frame("int_choice_features", "kick_id = 'next'")
    rows = rows.merge(query("select player_id, is_keeper from players")).assign(choice=0)
    assert rows["kicks"].any()
    rows["same_slot"] = rows.pop("slot_kicks").str[0]
    for kick_type, slot in {"in_play": "in_play", "shootout": "first_slot"}.items():
        chances = spotkick.predict("choice", rows.assign(slot=slot), warehouse=demo_warehouse)
        sql = "from who_steps_up(?, kick_type := ?) order by player_id"
        found = query(sql, list(last.players), kick_type)
        assert set(found["team"]) == {last.team}
        np.testing.assert_allclose(found["estimate"], chances.mean(["chain", "draw"]), atol=0.003)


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
    with pytest.raises(LookupError, match="The models are choice, circumstances, conversion"):
        spotkick.load_fit("goals", warehouse=tmp_path)
    with pytest.raises(LookupError, match="Build again"):
        spotkick.load_fit("conversion", warehouse=tmp_path)
