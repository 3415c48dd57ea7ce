"""Given plenty of simulated kicks, each model finds the values that made them, on either prior."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit, softmax
from support.fits import (
    assert_recovered,
    crossed_kicks,
    estimates,
    fitted,
    height_counts,
    made_up_posterior,
    parameters,
    zone_counts,
)
from support.small_problems import SMALL_INPUTS

from spotkick.bayes.models import (
    conversion,
    dive,
    height,
    placement,
    placement_by_taker,
    post_shot,
    selection,
    wrong_way,
)

pytestmark = pytest.mark.slow

SPLIT = np.array([0.5, 0.38, 0.12])
either_prior = pytest.mark.parametrize("priors", ["vague", "informed"])


def test_with_no_kick_the_priors_of_conversion_stand_alone():
    nothing = pd.DataFrame([dict.fromkeys(["taker_id", "keeper_id", "kick_type", "success"])])
    found = parameters(fitted(conversion, priors="informed", kicks=nothing))
    assert (abs(found["mean"] - found["prior_mean"]) < 0.1 * found["prior_sd"]).all()
    np.testing.assert_allclose(found["sd"], found["prior_sd"], rtol=0.1)


@either_prior
def test_conversion(priors):
    rng = np.random.default_rng(1)
    effects = {"taker": rng.normal(0, 0.6, 400), "keeper": rng.normal(0, 0.4, 200)}
    result = fitted(conversion, priors=priors, kicks=crossed_kicks(20_000, *effects.values(), rng))
    assert_recovered(result, priors, intercept=1.2, taker_sd=0.6, keeper_sd=0.4)
    # No kick is of a shootout, so that level is as unsure as the prior of its term.
    term = conversion.PRIORS[priors]["shootout_term"]
    assert list(estimates(result, "shootout_level")["sd"]) == [pytest.approx(term.sd, rel=0.1)]
    for role, effect in effects.items():
        found = estimates(result, f"{role}_added_prob")
        truth = expit(1.2 + effect[found.index.astype(int)]) - expit(1.2)
        coverage = np.mean((found["lower"] < truth) & (truth < found["upper"]))
        correlation = np.corrcoef(found["median"], truth)[0, 1]
        print(f"{role}s: coverage {coverage:.3f}, correlation {correlation:.3f}")
        assert 0.91 <= coverage <= 0.98
        assert correlation > 0.7


def test_wrong_ways_levels_are_the_true_log_odds_however_sure_the_dive():
    """So sure that a chance in single precision would be 1, and its log-odds infinite."""
    kicks = crossed_kicks(50, np.zeros(5), np.zeros(5), np.random.default_rng(1))
    normals = dict.fromkeys(("taker_sd", "keeper_sd", "taker_effect", "keeper_effect"), (0.3, 0.01))
    posterior = made_up_posterior(wrong_way.prepare(kicks), intercept=(20, 2), **normals)
    levels = [x for x in wrong_way.estimates(posterior) if x.quantity.endswith("_level")]
    found = [(x.draws.mean(), x.draws.std()) for x in levels]
    assert found == [pytest.approx((20, 2))] * 2


def test_the_same_seed_gives_the_same_numbers_and_another_does_not():
    kicks = crossed_kicks(300, np.zeros(20), np.zeros(10), np.random.default_rng(1))
    first, again, other = (
        fitted(conversion, kicks=kicks, seed=seed)["mean"].dropna() for seed in (1, 1, 2)
    )
    assert first.equals(again)
    assert not first.equals(other)


@pytest.mark.parametrize(("n_takers", "n_keepers"), [(20, 1), (1, 20), (1, 1), (3, 2)])
def test_a_log_of_one_player_converges(n_takers, n_keepers):
    """His effect and the intercept cannot be told apart, though their sum is known closely."""
    rng = np.random.default_rng(9)
    kicks = crossed_kicks(8000, rng.normal(0, 0.3, n_takers), rng.normal(0, 0.3, n_keepers), rng)
    result = fitted(conversion, priors="informed", kicks=kicks)
    assert result["attempts"].max() == 1
    for role in ("taker", "keeper"):
        if kicks[f"{role}_id"].nunique() == 1:
            assert parameters(result).loc[f"{role}_sd", "sd"] > 0.1


def test_a_sheet_on_one_takers_placement_converges():
    result = fitted(placement_by_taker, priors="informed", counts=zone_counts([[4000, 3000, 1000]]))
    assert result["attempts"].max() == 1


def test_the_checks_pass_a_true_model_and_catch_a_false_one():
    rng = np.random.default_rng(10)
    ordinary = rng.normal(0, 0.4, 300)
    some_never_miss = np.where(np.arange(300) < 20, 10, ordinary)
    p_values = []
    for takers in (ordinary, some_never_miss):
        kicks = crossed_kicks(9000, takers, np.zeros(30), rng)
        checks = fitted(conversion, kicks=kicks).query("kind == 'check'").set_index("quantity")
        rates = kicks.groupby("taker_id")["success"].mean()
        assert checks.loc["perfect_takers", "observed"] == (rates == 1).sum()
        assert checks.loc["sd_of_taker_rates", "observed"] == pytest.approx(rates.std(ddof=0))
        p_values.append(checks["p_value"])
    assert p_values[0].between(0.025, 0.975).all()
    assert p_values[1]["perfect_takers"] < 0.01


def linked_effects(n_players, rho, rng):
    """Selection effects with sd 1.5, and taker effects with sd 0.6."""
    standing, rest = rng.normal(size=(2, n_players))
    return 1.5 * standing, 0.6 * (rho * standing + np.sqrt(1 - rho**2) * rest)


def kicks_by(takers, skill, rng):
    keeper = rng.integers(40, size=len(takers))
    chance = expit(1 + skill[takers] + rng.normal(0, 0.3, 40)[keeper])
    players = {"taker_id": takers.astype(str), "keeper_id": keeper.astype(str)}
    return pd.DataFrame(players).assign(
        kick_type="in_play", success=rng.random(len(takers)) < chance
    )


@either_prior
@pytest.mark.parametrize("rho", [0.7, 0])
def test_selection(rho, priors):
    rng = np.random.default_rng(2)
    standing, skill = linked_effects(600, rho, rng)
    taken = rng.binomial(120, expit(-3 + standing))
    opportunities = pd.DataFrame(
        {"player_id": np.arange(600).astype(str), "n_taken": taken}
    ).assign(is_shootout=False, is_keeper=False, n_opportunities=120)
    kicks = kicks_by(np.repeat(np.arange(600), taken), skill, rng)
    result = fitted(selection, priors=priors, kicks=kicks, opportunities=opportunities)
    assert_recovered(result, priors, rho=rho, selection_sd=1.5, taker_sd=0.6, intercept=1)

    never = estimates(result, "taker_effect").loc[np.flatnonzero(taken == 0).astype(str)]
    truth = skill[taken == 0]
    assert np.mean((never["lower"] < truth) & (truth < never["upper"])) > 0.85
    assert never["mean"].mean() == pytest.approx(truth.mean(), abs=0.25)


@either_prior
def test_placement(priors):
    rng = np.random.default_rng(4)
    counts = rng.multinomial(30, rng.dirichlet(30 * SPLIT, 2000))
    logits = np.log(SPLIT[1:] / SPLIT[0])
    result = fitted(placement, priors=priors, counts=zone_counts(counts))
    assert_recovered(result, priors, phi=30, non_dominant_logit=logits[0], centre_logit=logits[1])


def test_a_few_strong_habits_are_found_and_leave_phi_alone():
    rng = np.random.default_rng(12)
    preference = rng.dirichlet(40 * SPLIT, 1500)
    sides = rng.dirichlet(1.6 * SPLIT[:2] / SPLIT[:2].sum(), 150)
    preference[:150, :2] = (1 - preference[:150, 2:]) * sides
    counts = zone_counts(rng.multinomial(75, preference))
    result = fitted(placement, priors="informed", counts=counts)
    assert_recovered(result, "informed", phi=40, habit_share=0.1, habit_phi=1.6)

    def error(fit):
        found = estimates(fit, "expected_dominant").loc[counts["taker_id"], "mean"]
        return np.abs(found - preference[:, 0]).mean()

    with_one_phi = fitted(placement, counts=counts)
    assert parameters(with_one_phi).loc["phi", "upper"] < 30
    assert error(result) < error(with_one_phi)


def test_two_sources_with_different_centres_give_the_phi_of_one():
    rng = np.random.default_rng(5)
    preference = rng.dirichlet(30 * SPLIT, 2000)
    first, second = rng.multinomial(30, preference, (2, 2000))
    # A wider centre takes in 15% of the kicks that the first source would put to a side.
    taken_in = rng.binomial(second[:, :2], 0.15)
    wider = second + np.column_stack([-taken_in, taken_in.sum(axis=1)])

    def phi(*tables):
        return parameters(fitted(placement, counts=pd.concat(tables))).loc["phi"]

    one = phi(zone_counts(first))
    two = phi(zone_counts(first), zone_counts(wider, "two", is_reference=False))
    unaware = phi(zone_counts(first), zone_counts(wider))
    print(f"phi: {one['mean']:.1f} ± {one['sd']:.1f}, {two['mean']:.1f}, {unaware['mean']:.1f}")
    assert two["mean"] == pytest.approx(one["mean"], abs=2 * one["sd"])
    assert unaware["mean"] < one["mean"] - 2 * one["sd"]


@either_prior
def test_placement_by_taker(priors):
    rng = np.random.default_rng(6)
    logits = np.log(SPLIT) + rng.normal(0, [0, 0.3, 0.8], (600, 3))
    result = fitted(
        placement_by_taker,
        priors=priors,
        counts=zone_counts(rng.multinomial(40, softmax(logits, 1))),
    )
    assert_recovered(result, priors, non_dominant_sd=0.3, centre_sd=0.8)


@either_prior
def test_height(priors):
    rng = np.random.default_rng(11)
    shares = {("one", "in_play"): 0.5, ("two", "in_play"): 0.75, ("one", "shootout"): 0.4}
    counts = pd.concat(
        height_counts(rng.binomial(20, rng.beta(12 * x, 12 * (1 - x), 800)), 20, *key)
        for key, x in shares.items()
    )
    shifts = {"low_offset[two]": np.log(3), "shootout_term": np.log(2 / 3)}
    result = fitted(height, priors=priors, counts=counts)
    assert_recovered(result, priors, phi=12, low_logit=0, **shifts)


@either_prior
def test_dive(priors):
    rng = np.random.default_rng(7)
    stops = pd.DataFrame(
        {"parameter": list(dive.STOPS), "n_kicks": 100, "n_stopped": [70, 1, 50, 30]}
    )
    splits = {"left": [0.3, 0.6, 0.1], "right": [0.55, 0.4, 0.05]}
    dives = pd.concat(
        zone_counts(rng.multinomial(30, rng.dirichlet(15 * np.array(split), 300))).assign(foot=foot)
        for foot, split in splits.items()
    ).rename(columns={"taker_id": "keeper_id"})
    aims = pd.DataFrame(
        {
            "kick_type": np.repeat(["in_play", "shootout"], 3),
            "placement": ["dominant", "non_dominant", "centre"] * 2,
            "n_kicks": 20_000,
            "n_goals": rng.binomial(20_000, expit([1.2, 1.4, 1.5, 0.8, 1.0, 0.6])),
        }
    )
    result = fitted(dive, priors=priors, stops=stops, dives=dives, aims=aims)
    centre = {"aim_centre_in_play": 0.2, "aim_centre_shootout": -0.3}
    assert_recovered(result, priors, aim_shootout=-0.4, aim_non_dominant=0.2, **centre)
    assert_recovered(result, priors, phi=15, **{"non_dominant_logit[left]": np.log(2)})
    # Conjugate: 0.40 worth 50 kicks, then 70 from 100.
    assert parameters(result).loc["stop_side_matched", "mean"] == pytest.approx(90 / 150, abs=0.005)


@pytest.mark.parametrize(("dives", "is_a_habit"), [([40, 4, 1], True), ([24, 20, 1], False)])
def test_a_sheet_on_one_keeper_can_show_his_habit(dives, is_a_habit):
    counts = zone_counts([dives]).rename(columns={"taker_id": "keeper_id"}).assign(foot="right")
    inputs = SMALL_INPUTS["dive"](1) | {"dives": counts}
    evidence = estimates(fitted(dive, priors="informed", **inputs), "habit_evidence")
    assert (evidence.query("foot == 'right'")["mean"].item() > np.log(3)) == is_a_habit


def true_surface(points):
    x, z, side = points["x_m"], points["z_m"], np.where(points["foot"] == "right", 1, -0.6)
    hollow = np.exp(-((x - 1.2 * side) ** 2) / 3 - (z - 0.6) ** 2)
    return expit(1.6 + 0.08 * x**2 + 0.5 * z - 0.25 * side * x - 2.2 * hollow)


@either_prior
def test_post_shot(priors):
    rng = np.random.default_rng(8)
    shots = pd.DataFrame(
        {
            "foot": rng.choice(["left", "right"], 20_000, p=[0.3, 0.7]),
            "x_m": 7.32 * rng.beta(0.8, 0.8, 20_000) - 3.66,
            "z_m": 2.44 * rng.beta(1, 1.8, 20_000),
        }
    )
    shots["is_goal"] = rng.random(len(shots)) < true_surface(shots)
    points = shots[:4000].assign(point_id=np.arange(4000).astype(str))
    found = estimates(fitted(post_shot, priors=priors, shots=shots, points=points), "goal_prob")
    found = found.loc[points["point_id"], "mean"].to_numpy()

    error = np.abs(found - true_surface(points)).mean()
    mirrored = np.abs(found - true_surface(points.assign(x_m=-points["x_m"]))).mean()
    print(f"mean error {error:.3f}, against the mirror image {mirrored:.3f}")
    assert error < 0.03 < mirrored
