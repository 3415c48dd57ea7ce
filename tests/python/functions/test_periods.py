"""`leaderboard` on a part of the kicks, against numerical integration and against true refits."""

import numpy as np
import pandas as pd
import pytest
from scipy.optimize import minimize
from scipy.special import expit, log_expit, softmax
from scipy.stats import norm, rankdata
from support.dbt import query
from support.leaderboards import (
    CARRY,
    LEVELS,
    SHOOTOUT,
    SPREADS,
    counted,
    database,
    kicks,
    leaderboard,
)

from benchmarks.periods import gaps

__all__ = ["database", "kicks"]

GRID = np.linspace(-3, 3, 1201)
LEVEL_SHIFT_SD = 0.2


def log_posteriors(kicks, role, shift):
    """Each player's, over the grid of effects."""
    carry = np.where(kicks["kick_type"] == "shootout", CARRY, 1)[:, None]
    sign = np.where(kicks["success"].to_numpy(bool), 1, -1)[:, None]
    each = log_expit(sign * (kicks["log_odds"].to_numpy()[:, None] + shift + carry * GRID))
    prior = norm.logpdf(GRID, 0, SPREADS[role])
    rows = kicks.groupby(f"{role}_id").indices
    return {player: each[own].sum(axis=0) + prior for player, own in rows.items()}


def likeliest_shift(kicks, role):
    def surprise(shift):
        players = log_posteriors(kicks, role, shift[0]).values()
        return -sum(map(np.logaddexp.reduce, players)) - norm.logpdf(shift[0], 0, LEVEL_SHIFT_SD)

    return minimize(surprise, [0]).x[0]


@pytest.mark.parametrize(
    ("role", "filters", "condition", "level", "scale"),
    [
        ("taker", {"since": 2020}, "season_year >= 2020", LEVELS[None], 1),
        ("keeper", {"until": 2019}, "season_year <= 2019", LEVELS[2019], 1),
        ("keeper", {"competition": "EPL"}, "competition == 'Premier League'", LEVELS[None], 1),
        ("taker", {"kick_type": "shootout"}, "kick_type == 'shootout'", 1.4 - SHOOTOUT, CARRY),
        ("taker", {"team": "Arsenal"}, "fold == 'all'", LEVELS[None], 1),
    ],
)
def test_players_are_judged_as_integration_judges_them(
    database, kicks, role, filters, condition, level, scale
):
    chosen = counted(kicks, "conversion", "men").query(condition, engine="python")
    shift = likeliest_shift(chosen, role)
    # A team is judged against the level of all teams.
    own = chosen[chosen["team"] == filters["team"]] if "team" in filters else chosen
    posteriors = log_posteriors(own, role, shift)
    found = leaderboard(database, role=role, **filters).set_index("player_id")
    assert set(found.index) == posteriors.keys()
    assert not found["is_whole_career"].any()

    for player, row in found.iterrows():
        below = softmax(posteriors[player]).cumsum()
        effects = np.interp([0.025, 0.5, 0.975], below, GRID)
        added = expit(level + shift + scale * effects) - expit(level + shift)
        shown = row[["added_prob_lower", "added_prob_median", "added_prob_upper"]].to_numpy(float)
        np.testing.assert_allclose(shown, added, atol=0.006)
        assert row["prob_median"] == pytest.approx(expit(level + shift) + added[1], abs=0.01)
        is_better = np.interp(0, GRID, 1 - below if role == "taker" else below)
        assert row["prob_better_than_average"] == pytest.approx(is_better, abs=0.025)
        his = own[own[f"{role}_id"] == player]
        assert (row["n_kicks"], row["n_successes"]) == (len(his), his["success"].sum())
    assert (found["prob_median"] * (1 if role == "keeper" else -1)).is_monotonic_increasing


@pytest.mark.parametrize("min_kicks", [1, 8, 12])
def test_ranges_of_ranks_are_those_of_simulated_tables(database, min_kicks):
    found = leaderboard(database, since=2019, min_kicks=min_kicks)
    level = np.log(1 / (found["prob_median"] - found["added_prob_median"]) - 1).mean()
    lower, upper = (
        -np.log(1 / (expit(-level) + found[f"added_prob_{end}"]) - 1).to_numpy()[:, None]
        for end in ("lower", "upper")
    )
    noise = np.random.default_rng(1).standard_normal((len(found), 20_000))
    places = rankdata(-((lower + upper) / 2 + (upper - lower) / 3.92 * noise), axis=0)
    ends = np.quantile(places, [0.025, 0.975], axis=1, method="inverted_cdf")
    assert len(found) > 3
    np.testing.assert_allclose(found[["rank_lower", "rank_upper"]].T, ends, atol=1.01, rtol=0.04)


def test_a_good_career_does_not_carry_a_bad_period(database):
    database.begin()
    best = leaderboard(database, role="keeper", min_kicks=20)["player_id"][0]
    database.execute("update kicks set is_goal = true where keeper_id = ?", [best])
    on_careers = leaderboard(database, role="keeper", since=2020, whole_career=True)
    on_those = leaderboard(database, role="keeper", since=2020).set_index("player_id")
    database.rollback()
    assert best in set(on_careers["player_id"][:3])
    assert on_those.loc[best, "prob_better_than_average"] < 0.5


def test_the_same_record_counts_for_more_against_better_opponents(database):
    before = leaderboard(database, since=2018).set_index("player_id")["added_prob_median"]
    database.begin()
    database.execute(
        "update posterior.kick_expectations set log_odds = log_odds - 1 "
        "where kick_id in (select kick_id from kicks where taker_id = 'men taker 01')"
    )
    after = leaderboard(database, since=2018).set_index("player_id")["added_prob_median"]
    database.rollback()
    assert (after - before).idxmax() == "men taker 01"
    assert (after - before).max() > 0.02


@pytest.mark.parametrize("spread", [0.1, 0.6])
def test_a_period_is_shrunk_by_how_much_its_players_differ(database, spread):
    rng = np.random.default_rng(1)
    effects = rng.normal(0, spread, 40)
    taker = rng.integers(len(effects), size=8000)
    takers = [row[0] for row in database.sql("select distinct taker_id from kicks").fetchall()]
    takers = np.array(sorted(name for name in takers if name.startswith("men"))[: len(effects)])
    is_goal = rng.random(len(taker)) < expit(1.3 + effects[taker])
    database.register("later", pd.DataFrame({"taker_id": takers[taker], "is_goal": is_goal}))
    database.begin()
    database.execute("""
        update model_parameters set prior_mean = 0.28, prior_sd = 0.13;
        insert into kicks by name
        select *, 'men' as population, 2030 as season_year, row_number() over () as kick_id
        from later;
        insert into posterior.kick_expectations
        select 'conversion', 'men', 'taker', kick_id, 1.3, 1, 0 from kicks where season_year = 2030
    """)
    found = leaderboard(database, since=2030).set_index("player_id").loc[takers]
    database.rollback()
    truth = expit(1.4 + effects) - expit(1.4)
    slope = np.polyfit(found["observed_rate"], found["added_prob_median"], 1)[0]
    # The share of its weight that a record of 200 kicks deserves.
    deserved = 1 / (1 + 1 / (200 * 0.168 * spread**2))
    assert slope == pytest.approx(deserved, abs=0.2)
    assert np.mean((found["added_prob_lower"] < truth) & (truth < found["added_prob_upper"])) > 0.85


@pytest.mark.slow
@pytest.mark.parametrize(
    ("warehouse", "since", "until"),
    [
        ("demo_warehouse", 2021, None),
        ("whoscored_warehouse", 2023, None),
        ("whoscored_warehouse", None, 2022),
    ],
)
def test_a_periods_ranking_agrees_with_a_true_refit(request, warehouse, since, until):
    points = gaps(request.getfixturevalue(warehouse), since, until)
    assert (points[["chance", "change"]] < 1).all(axis=None)
    assert (points["ends, mean"] < 2).all()
    assert (points["chance on whole careers"] > 1).all()


@pytest.mark.slow
@pytest.mark.parametrize("model", ["conversion", "wrong_way"])
@pytest.mark.parametrize("role", ["taker", "keeper"])
def test_a_period_that_holds_every_kick_gives_the_fit_itself(demo_warehouse, model, role):
    [(n_players, gap, of_ends)] = query(
        demo_warehouse,
        """
        select count(*), max(abs(a.prob_median - b.prob_median)),
            avg(abs(a.prob_lower - b.prob_lower) + abs(a.prob_upper - b.prob_upper)) / 2
        from leaderboard($role, model := $model, since := 1900) as a
        join leaderboard($role, model := $model) as b using (player_id)
        """,
        {"role": role, "model": model},
    )
    assert n_players > 100
    assert gap < 0.01
    assert of_ends < 0.01
