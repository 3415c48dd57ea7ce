"""`who_steps_up` and `likely_takers` give what the `choice` model predicts in Python."""

import itertools
import shutil

import duckdb
import numpy as np
import pandas as pd
import pytest
from support.made_up import HOME

from spotkick.bayes.models import choice
from spotkick.bayes.posterior import Posterior

PLAYERS = [*HOME[1::2], "dud", "home_gk"]
SLOTS = ["first_slot", "shootout", "shootout", "shootout", "fifth_slot"]
# A taker, his slot, and whether the shootout is complete.
SHOOTOUT_KICKS = [
    *[("home2", 1, True), ("home2", 1, True), ("home2", 3, True), ("home4", 2, True)],
    *[("home6", 5, True), ("home6", 7, True), ("home10", 4, True), ("dud", 1, False)],
]


@pytest.fixture(scope="module")
def sql(made_up_warehouse, tmp_path_factory):
    copy = shutil.copy(made_up_warehouse, tmp_path_factory.mktemp("shootouts"))
    with duckdb.connect(copy) as connection:
        for kick, (taker, slot, is_complete) in enumerate(SHOOTOUT_KICKS):
            connection.execute(f"""
                insert into kicks (kick_id, population, taker_id, is_goal, kick_type)
                values ('shootout{kick}', 'men', '{taker}', true, 'shootout');
                insert into shootouts values ('shootout{kick}', {slot}, null, {is_complete})
            """)
        yield lambda query: connection.execute(query, [PLAYERS]).df().set_index("player_id")


def candidate(player, slot):
    """Most are forwards who took three kicks in play at one time, and missed one of them."""
    in_play = 0 if player in ("home10", "home_gk") else 3
    slots = [place * is_known for taker, place, is_known in SHOOTOUT_KICKS if taker == player]
    counts = {"kicks": in_play, "team_kicks": in_play, "career_kicks": in_play + len(slots)}
    counts |= {"shootout_kicks": len(slots), "same_slot": slots.count(slot)}
    return {
        **{term.removesuffix("_term"): 0 for term in choice.MERIT},
        **{name: round(20 * np.log1p(count)) / 20 for name, count in counts.items()},
        **dict.fromkeys(["ever_took", "took_latest", "missed_latest"], in_play > 0),
        "forward": player != "home_gk",
        "is_keeper": player == "home_gk",
        "slot": SLOTS[slot - 1] if slot else "in_play",
        "choice": 0,
    }


def chances(made, slot):
    """A row a player and a column a draw, were all still to kick."""
    draws = made.draws("choice")
    rows = pd.DataFrame([candidate(player, slot) for player in PLAYERS])
    return choice.predict({x: rows[x].to_numpy() for x in rows}, Posterior(draws, {}, None, 1))


@pytest.mark.parametrize(("kick_type", "slot"), [("in_play", None), ("shootout", 1)])
def test_who_steps_up_is_the_models_prediction(sql, made, kick_type, slot):
    found = sql(f"from who_steps_up(?, kick_type := '{kick_type}')").loc[PLAYERS]
    draws = chances(made, slot)
    expected = [draws.mean(axis=1), *np.quantile(draws, [0.025, 0.975], axis=1)]
    np.testing.assert_allclose(found[["estimate", "lower", "upper"]].T, expected, atol=1e-6)


def test_likely_takers_equals_a_sum_over_every_order(sql, made):
    by_slot = [chances(made, slot) for slot in range(1, 6)]
    expected = np.zeros(len(PLAYERS))
    for order in itertools.permutations(range(len(PLAYERS)), 5):
        chance = 1.0
        for taken, (weights, chosen) in enumerate(zip(by_slot, order, strict=True)):
            chance *= weights[chosen] / np.delete(weights, order[:taken], axis=0).sum(axis=0)
        expected[list(order)] += chance.mean()

    found = sql("from likely_takers(?[:-2], keeper := 'home_gk')").loc[PLAYERS]

    np.testing.assert_allclose(found.prob_first_five, expected, atol=1e-6)
    np.testing.assert_allclose(found.prob_first, by_slot[0].mean(axis=1), atol=1e-6)


def test_five_or_fewer_are_all_sure_to_kick(call):
    for n_players in (3, 5):
        found = call("likely_takers", HOME[:n_players])
        assert list(found.prob_first_five) == pytest.approx([1] * n_players)
