"""Finding players and comparing them."""

import numpy as np
import pytest
from scipy import stats
from scipy.special import expit, logit
from support.made_up import N_DRAWS
from support.shootouts import chances


def summary(draws, level=0.95):
    ends = np.quantile(draws, [(1 - level) / 2, (1 + level) / 2])
    return pytest.approx([draws.mean(), *ends], abs=1e-6)


@pytest.mark.parametrize(
    ("given", "player"),
    [
        ("home7", "home7"),
        ("old:7", "home1"),
        ("  KYLIAN  mbappe ", "home1"),
        ("Mbappe\u0301", "home1"),
        ("Lottin", "home1"),
        ("odegaard", "home2"),
        ("Gerd Muller", "home3"),
        ("N\u2019Golo Kante", "home4"),
        ("lukasz weiss", "home5"),
        ("Paulinho Junior", "away3"),
        ("<b>[red]Bobby'); --", "away5"),
    ],
)
def test_a_player_is_found_by_id_former_id_or_name(call, given, player):
    assert list(call("player_records", [given]).player_id) == [player]
    assert list(call("find_player", given).player_id) == [player]


def test_find_player_lists_every_match(call):
    assert set(call("find_player", "paulin").player_id) == {"away1", "away2", "away3"}
    assert set(call("find_player", "morgan").population) == {"men", "women"}
    assert list(call("find_player", "morgan", population="women").player_id) == ["woman1"]
    assert call("find_player", "nobody").empty


def test_the_population_comes_from_the_players_or_settles_a_name(call):
    assert call("matchup", "Sam Kerr", "woman_gk").population[0] == "women"
    assert call("matchup", "Alex Morgan", "new:X", population="women").taker_id[0] == "woman1"
    assert call("matchup", "new:Y", "new:X").population[0] == "men"


def test_records_count_training_and_leave_out_excluded_kicks(call):
    found = call("player_records", ["home1", "away6", "away_gk", "new:Kylian Mbappé"])
    assert list(found.kicks_taken) == [4, 5, 0, 0]
    assert list(found.shots_right) == [0, 4, 0, 0]
    assert list(found.dives_seen) == [0, 0, 34, 0]
    assert list(found.is_new) == [False, False, False, True]


@pytest.mark.parametrize("model", ["conversion", "wrong_way"])
@pytest.mark.parametrize(
    ("role", "a", "b", "better"),
    [("taker", "home2", "home3", 1), ("keeper", "home_gk", "away_gk", -1)],
)
def test_comparisons_pair_their_draws(call, made, model, role, a, b, better):
    intercept = made.parameter(model, "intercept")
    gap = expit(intercept + made.effect(model, role, a)) - expit(
        intercept + made.effect(model, role, b)
    )
    row = call(f"compare_{role}s", a, b, model=model, level=0.8).iloc[0]
    assert row.prob_a_better == pytest.approx((better * gap > 0).mean())
    assert [row.difference, row.lower, row.upper] == summary(gap, 0.8)


@pytest.mark.parametrize(("a", "b"), [("home2", "home3"), ("away1", "away2"), ("home1", "away1")])
def test_the_kicks_to_separate_two_give_an_even_chance_of_it(call, made, a, b):
    n_kicks = call("compare_takers", a, b).kicks_to_separate[0]
    intercept, rng = made.parameter("conversion", "intercept"), np.random.default_rng(0)
    chances = np.array([expit(intercept + made.effect("conversion", "taker", x)) for x in (a, b)])
    # Take each draw for the truth, play the kicks, and weigh all the draws by what happened.
    goals = rng.binomial(n_kicks, np.tile(chances, 5))[..., None]
    weights = stats.binom.pmf(goals, n_kicks, chances[:, None]).prod(axis=0)
    a_is_better = weights @ (chances[0] > chances[1]) / weights.sum(axis=1)
    assert np.mean(abs(a_is_better - 0.5) >= 0.4) == pytest.approx(0.5, abs=0.08)


def test_players_who_are_apart_need_no_more_kicks(call):
    assert call("compare_takers", "star", "dud").kicks_to_separate[0] == 0


def test_a_player_is_level_with_himself(call):
    row = call("compare_takers", "old:7", "Mbappe").iloc[0]
    assert [row.prob_a_better, row.difference, row.lower, row.upper] == [0.5, 0, 0, 0]


@pytest.mark.parametrize("kick_type", ["in_play", "training"])
def test_matchup_adds_both_players_and_takes_unlogged_training_for_play(call, made, kick_type):
    log_odds = (
        made.parameter("conversion", "intercept")
        + made.effect("conversion", "taker", "home_gk")
        + made.effect("conversion", "keeper", "away_gk")
    )
    row = call("matchup", "home_gk", "away_gk", kick_type=kick_type).iloc[0]
    assert [row.estimate, row.lower, row.upper] == summary(expit(log_odds))


def test_a_shootout_counts_a_share_of_each_effect_and_the_takers_experience(call, made):
    row = call("matchup", "home1", "great_gk", kick_type="shootout").iloc[0]
    in_second_round = chances(made, ["home1"], "great_gk")(1)
    assert [row.estimate, row.lower, row.upper] == summary(in_second_round)


def test_players_with_no_record_are_independent_repeatable_draws(call, made):
    first, again = (call("compare_takers", "new:Jim", "new:Joe") for _ in range(2))
    assert first.to_numpy().tolist() == [pytest.approx(again.to_numpy().tolist()[0])]
    row = first.iloc[0]
    assert not row.a_has_record
    assert not row.b_has_record
    assert row.prob_a_better == pytest.approx(0.5, abs=2 / np.sqrt(N_DRAWS))
    assert row.difference == pytest.approx(0, abs=0.002)

    row = call("matchup", "new:Joe", "new:Jim", level=0.6827).iloc[0]
    assert (logit(row.upper) - logit(row.lower)) / 2 == pytest.approx(np.hypot(0.3, 0.25), rel=0.12)


@pytest.mark.parametrize(
    ("function", "others"),
    [
        ("compare_takers", ["home2"]),
        ("matchup", ["home_gk"]),
        ("aim_advice", []),
        ("dive_calls", []),
        ("who_steps_up", []),
        ("likely_takers", []),
        ("shootout_order", ["away_gk", "home_gk"]),
        ("shootout_odds", ["away_gk", ["home1"], "home_gk"]),
    ],
)
def test_an_answer_says_whom_a_name_was_taken_for(call, function, others):
    name = "Paulinho@Away"
    takes_one = function in ("compare_takers", "matchup", "aim_advice")
    assert set(call(function, name if takes_one else [name], *others).read_as) == {
        "Paulinho@Away = Paulinho (Team of away2, 2020-2025, men; id away2)"
    }
