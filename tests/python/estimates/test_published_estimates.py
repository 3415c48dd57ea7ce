"""The tables made from fits, in whole builds of the demo and of the WhoScored matches."""

import re

import duckdb
import numpy as np
import pytest
from scipy.special import expit
from support.dbt import PROJECT

from spotkick.simulate.demo import simulate_demo

pytestmark = pytest.mark.slow

RANKINGS = {
    "taker_rankings": "desc",
    "keeper_rankings": "asc",
    "taker_deception_rankings": "desc",
    "keeper_reading_rankings": "asc",
    "footballer_rankings": "desc",
}


def reader(warehouse):
    with duckdb.connect(warehouse, read_only=True) as database:
        yield lambda sql: database.sql(sql).df()


@pytest.fixture
def demo(demo_warehouse):
    yield from reader(demo_warehouse)


@pytest.fixture
def whoscored(whoscored_warehouse):
    yield from reader(whoscored_warehouse)


@pytest.mark.parametrize(("warehouse", "n_fits"), [("demo", 20), ("whoscored", 10)])
def test_every_model_converges(warehouse, n_fits, request):
    fits = request.getfixturevalue(warehouse)("from model_diagnostics")
    assert list(fits["status"]) == ["converged"] * n_fits
    assert (fits["max_r_hat"] <= 1.01).all()
    assert (fits["min_ess_bulk"] >= 400).all()


@pytest.mark.parametrize(("table", "direction"), RANKINGS.items())
def test_a_ranking_is_in_order_with_the_best_first(demo, table, direction):
    men = demo(
        f"from {table} where population = 'men' order by added_prob_median {direction}, rank"
    )
    assert list(men["rank"]) == list(range(1, len(men) + 1))
    assert men["prob_better_than_average"].iloc[0] > 0.5 > men["prob_better_than_average"].iloc[-1]
    assert men["rank"].between(men["rank_lower"], men["rank_upper"]).all()
    assert men["prob_median"].between(men["prob_lower"], men["prob_upper"], "neither").all()


def test_records_in_rankings_add_up_to_the_kicks(demo):
    kicks = demo("select count(*), count_if(is_goal), count_if(is_wrong_way) from kicks").iloc[0]
    for table, successes in zip(list(RANKINGS)[:4], kicks.iloc[[1, 1, 2, 2]], strict=True):
        totals = demo(f"select sum(n_kicks), sum(n_successes) from {table}").iloc[0]
        assert list(totals) == [kicks.iloc[0], successes]


def with_true_chances(demo, sql):
    league = simulate_demo()
    found = demo(sql).merge(demo("select distinct player_id, source_player_id from risk_sets"))
    effect = found["source_player_id"].map(league.players.set_index("player_id")["taker_effect"])
    return found.assign(truth=expit(league.truth.intercept + effect))


def test_the_demos_intervals_hold_its_takers_true_skills(demo):
    found = with_true_chances(demo, "from footballer_rankings where population = 'men'")
    assert (found["is_extrapolated"] == (found["n_kicks"] == 0)).all()
    takers = found.query("not is_extrapolated")
    assert takers["truth"].between(takers["prob_lower"], takers["prob_upper"]).mean() > 0.88
    same = takers.merge(demo("from taker_rankings"), on="player_id")
    assert len(same) == len(takers)
    assert same["prob_median_x"].equals(same["prob_median_y"])


def test_selection_finds_the_skills_of_a_league_that_follows_it(demo):
    """The demo's never-takers are far worse than its takers, as in that model."""
    found = with_true_chances(
        demo,
        """
        select player_id, list_zip(intercepts.draws, effects.draws) as pairs,
            [1 / (1 + exp(-pair[1] - pair[2])) for pair in pairs] as chances,
            list_aggregate(chances, 'quantile_cont', 0.025) as lower,
            list_aggregate(chances, 'quantile_cont', 0.975) as upper, list_median(chances) as median
        from posterior.effect_draws as effects
        join posterior.parameter_draws as intercepts using (model, population)
        where model = 'selection' and population = 'men' and effect = 'taker'
            and parameter = 'intercept'
        """,
    )
    assert found["truth"].between(found["lower"], found["upper"]).mean() > 0.88
    assert np.corrcoef(found["truth"], found["median"])[0, 1] > 0.3


def test_the_grid_is_80_rows_of_square_cells_over_the_goal(demo):
    for _, cells in demo("from goal_probability_grid").groupby(["population", "foot"]):
        x, z = np.unique(cells["x_m"]), np.unique(cells["z_m"])
        side = 2.44 / 80
        np.testing.assert_allclose(x, np.arange(-3.66 + side / 2, 3.66, side), atol=1e-6)
        np.testing.assert_allclose(z, np.arange(side / 2, 2.44, side), atol=1e-6)
        assert len(cells) == 80 * 240


def test_a_kicks_post_shot_chance_is_its_cells_and_a_miss_has_none(whoscored):
    kicks = whoscored("""
        select outcome, kick.prob_mean, arg_min(
            cell.prob_mean, (cell.x_m - kicks.x_m) ** 2 + (cell.z_m - kicks.z_m) ** 2
        ) as in_cell
        from kick_post_shot as kick
        join kicks using (kick_id)
        join goal_probability_grid as cell using (foot)
        group by kick_id, outcome, kick.prob_mean
    """)
    on_target = kicks["outcome"].isin(["goal", "saved"])
    assert (kicks["prob_mean"] - kicks["in_cell"])[on_target].abs().max() < 0.02
    assert set(kicks["prob_mean"][~on_target]) == {0}
    # A model with an intercept expects about as many goals as there were.
    assert abs(whoscored("select sum(goals_prevented) from keeper_goals_prevented").iat[0, 0]) < 5


def test_the_fitted_prior_matches_the_spread_of_takers(demo):
    draws = demo("from posterior.parameter_draws where model = 'conversion' and population = 'men'")
    draws = draws.set_index("parameter")["draws"]
    noise = np.random.default_rng(1).normal(size=(2000, len(draws["intercept"])))
    rates = expit(draws["intercept"] + draws["taker_sd"] * noise)
    reach = demo("from skill_reach where population = 'men' and role = 'taker'").iloc[0]
    assert reach["prior_rate"] == pytest.approx(rates.mean(), abs=0.001)
    worth = rates.mean() * (1 - rates.mean()) / rates.var() - 1
    assert reach["prior_kicks"] == pytest.approx(worth, rel=0.02)


def test_keepers_habits_keep_the_sides_of_the_kicks(whoscored):
    sides = whoscored("""
        with habits as (
            select foot, dive_zone, sum(n_dives) as n, sum(prob_mean * n_kicks) as expected
            from keeper_dive_habits group by all
        )
        select n, expected, count(*) as seen
        from habits join kicks using (foot, dive_zone) group by all
    """)
    assert list(sides["n"]) == list(sides["seen"])
    assert (sides["expected"] - sides["seen"]).abs().max() < 12


@pytest.mark.parametrize(
    "analysis", sorted((PROJECT / "analyses").glob("*.sql")), ids=lambda path: path.stem
)
def test_every_analysis_has_an_answer_on_the_demo(demo, analysis):
    assert len(demo(analysis.read_text())) > 0


def test_the_readmes_first_query_shows_a_ranking(demo):
    query = re.search(r"```sql\n(.*?)```", (PROJECT / "README.md").read_text(), re.DOTALL)[1]
    assert list(demo(query)["rank"]) == [1, 2, 3]
