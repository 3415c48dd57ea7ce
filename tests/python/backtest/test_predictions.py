"""Each predictor, worked out again in NumPy from the kicks and the made-up fits."""

import numpy as np
import pytest
from numpy.polynomial.hermite_e import hermegauss
from scipy.special import expit, softmax
from support.made_up_backtest import FIRST_TEST_SEASON, league_kicks, models_of
from support.shootouts import play_out

NODES, WEIGHTS = hermegauss(20)
WEIGHTS = WEIGHTS / WEIGHTS.sum()


def past_and_future(models):
    kicks = models.frame("kicks")
    return kicks[kicks["season"] < FIRST_TEST_SEASON], kicks[kicks["season"] >= FIRST_TEST_SEASON]


def predicted(models, task, predictor):
    rows = models.frame(
        "int_backtest_predictions", f"task = '{task}' and predictor = '{predictor}'"
    )
    return rows.set_index(["case_id", "event"])["probability"]


def draws_of(models, model, fold="past"):
    """Draws by parameter, or by (effect, player)."""
    rows = models.frame(f"fit_{model}", f"fold = '{fold}' and draws is not null")
    return {
        (row.quantity, row.label) if row.kind == "estimate" else row.quantity: np.array(
            row.draws, float
        )
        for row in rows.itertuples()
    }


def test_rates_are_counted_on_the_past(league):
    past, future = past_and_future(league)
    base = past["is_goal"].mean()
    goals, taken = (
        future["taker_id"].map(past.groupby("taker_id")["is_goal"].agg(count)).fillna(0)
        for count in ("sum", "size")
    )
    expected = {
        "base_rate": base,
        "kick_type_rate": future["kick_type"].map(past.groupby("kick_type")["is_goal"].mean()),
        "raw_rate": (goals / taken).fillna(base),
        "fixed_prior": (15 + goals) / (20 + taken),
    }
    assert (taken == 0).any()
    for predictor, chances in expected.items():
        ours = predicted(league, "goal", predictor).droplevel("event")[future["kick_id"]]
        np.testing.assert_allclose(ours, chances, atol=1e-9)


def assert_posterior_predictive(models, task, predictor, fit, has_term):
    ours = predicted(models, task, predictor).droplevel("event")
    n_with_newcomer = 0
    for kick in past_and_future(models)[1].itertuples():
        log_odds = fit["intercept"]
        if has_term and kick.kick_type == "shootout":
            log_odds = log_odds + fit["shootout_term"]
        variance = np.zeros_like(log_odds)
        for role, player in [("taker", kick.taker_id), ("keeper", kick.keeper_id)]:
            if (f"{role}_effect", player) in fit:
                log_odds = log_odds + fit[f"{role}_effect", player]
            elif isinstance(player, str):
                variance += fit[f"{role}_sd"] ** 2
        expected = (expit(log_odds + np.outer(NODES, np.sqrt(variance))).T @ WEIGHTS).mean()
        # Taking a newcomer for an average player would be out by up to 0.03.
        tolerance = 0.008 if variance.any() else 1e-7
        assert ours[kick.kick_id] == pytest.approx(expected, abs=tolerance)
        n_with_newcomer += variance.any()
    assert 20 < n_with_newcomer < len(ours) - 20


@pytest.mark.parametrize(
    ("task", "predictor", "model", "fold", "has_term"),
    [
        ("goal", "spotkick", "conversion", "past", True),
        ("goal", "published", "conversion", "past_published", False),
        ("wrong_way", "spotkick", "wrong_way", "past", False),
    ],
)
def test_skill_gives_the_posterior_predictive_mean(league, task, predictor, model, fold, has_term):
    assert_posterior_predictive(league, task, predictor, draws_of(league, model, fold), has_term)


def test_a_term_that_is_switched_off_is_not_added(tmp_path):
    models = models_of(league_kicks(), tmp_path, kick_type_term=False)
    assert_posterior_predictive(models, "goal", "spotkick", draws_of(models, "conversion"), False)


def test_a_placement_is_on_the_scale_of_its_source(league):
    fit = league.frame("fit_placement", "fold = 'past'").fillna({"label": "nobody"})
    means = fit.set_index(["label", "quantity"])["mean"]
    offset = means["nobody", "centre_offset[sheets/kicks.csv]"]
    zones = ["dominant", "non_dominant", "centre"]
    ours = predicted(league, "placement", "spotkick")
    for kick in past_and_future(league)[1].itertuples():
        taker = kick.taker_id if kick.taker_id in means else "nobody"
        logits = np.log([means[taker, f"expected_{zone}"] for zone in zones])
        logits[2] += offset
        np.testing.assert_allclose(ours[kick.kick_id][zones], softmax(logits), atol=1e-9)


def choices(models):
    """Each later kick's id, its slot (0 in play) and those who have yet to kick."""
    future = past_and_future(models)[1]
    on_pitch = dict(list(models.frame("risk_sets").groupby("kick_id")))
    for kick in future[future["kick_type"] == "in_play"].itertuples():
        yield kick.kick_id, 0, on_pitch[kick.kick_id]
    for _, side in future[future["kick_type"] == "shootout"].groupby(["match_id", "team"]):
        done = []
        for kick in side.sort_values("kick_number").itertuples():
            if kick.taker_id not in done:
                players = on_pitch[kick.kick_id]
                yield kick.kick_id, len(done) + 1, players[~players["player_id"].isin(done)]
                done.append(kick.taker_id)


@pytest.mark.parametrize(
    ("predictor", "model"), [("spotkick", "choice"), ("published", "selection")]
)
def test_who_steps_up_is_normalised_in_each_draw(league, predictor, model):
    fit, ours = draws_of(league, model), predicted(league, "taker_choice", predictor)
    rng = np.random.default_rng(0)
    n_exact = 0
    for kick_id, slot, players in choices(league):
        known = [fit.get(("selection_effect", player)) for player in players["player_id"]]
        fresh = fit["selection_sd"] * rng.standard_normal((len(known), 10, len(fit["intercept"])))
        effects = np.array(
            [new if old is None else old + 0 * new for old, new in zip(known, fresh, strict=True)]
        )
        in_goal = players["is_keeper"].to_numpy()[:, None, None] * fit["goalkeeper_term"]
        if model == "choice":
            scale = {0: 1, 5: fit["fifth_slot_scale"]}.get(slot, fit["shootout_scale"])
            weights = np.exp(scale * effects + in_goal)
        else:
            level = fit["shootout_selection_intercept" if slot else "selection_intercept"]
            weights = expit(level + effects + in_goal)
        expected = (weights / weights.sum(axis=0)).mean(axis=(1, 2))
        is_exact = all(draws is not None for draws in known)
        assert set(ours[kick_id].index) == set(players["player_id"])
        np.testing.assert_allclose(
            ours[kick_id][players["player_id"]], expected, atol=1e-7 if is_exact else 0.025
        )
        n_exact += is_exact
    assert n_exact > 5


def test_those_with_most_past_kicks_share_the_pick(league):
    n_kicks = past_and_future(league)[0]["taker_id"].value_counts()
    ours = predicted(league, "taker_choice", "most_past_kicks")
    for kick_id, _, players in choices(league):
        counts = players["player_id"].map(n_kicks).fillna(0)
        leads = counts == counts.max()
        np.testing.assert_allclose(ours[kick_id][players["player_id"]], leads / leads.sum())
    assert ours.between(0.1, 0.9).any()


def test_a_shootout_is_played_out_from_its_keepers_and_opening_takers(league):
    fit, future = draws_of(league, "conversion"), past_and_future(league)[1]
    # Fresh draws were checked above, so here they are taken as given.
    effects = league.frame("int_backtest_effects", "task = 'goal' and predictor = 'spotkick'")
    effect = {(row.effect, row.player_id): np.array(row.draws) for row in effects.itertuples()}
    ours = predicted(league, "shootout_winner", "spotkick").droplevel("event")
    shootouts = future[future["kick_type"] == "shootout"].sort_values("kick_number")
    for match_id, kicks in shootouts.groupby("match_id"):
        orders = []
        for _, side in kicks.groupby("team", sort=False):
            level = fit["intercept"] + fit["shootout_term"]
            level = level + effect["keeper", side["keeper_id"].iloc[0]]
            named = [expit(level + effect["taker", taker]) for taker in side["taker_id"][:3]]
            typical = expit(level + np.outer(NODES, fit["taker_sd"])).T @ WEIGHTS
            orders.append(named + [typical] * 90)
        assert ours[match_id] == pytest.approx(play_out(*orders).mean(), abs=0.002)
    assert len(ours) == shootouts["match_id"].nunique()
    assert ours.std() > 0.05
