"""Shootouts played by the letter of the law, kick by kick, to check the closed forms against."""

from functools import cache

import numpy as np
from scipy.special import expit


def winner(our_goals, our_kicks, their_goals, their_kicks):
    """1 once we have won, 0 once we have lost, and None while the shootout goes on."""
    if our_kicks <= 5 and their_kicks <= 5:
        if our_goals > their_goals + 5 - their_kicks:
            return 1
        if their_goals > our_goals + 5 - our_kicks:
            return 0
    elif our_kicks == their_kicks and our_goals != their_goals:
        return int(our_goals > their_goals)
    return None


def simulate(ours, theirs, state, n_shootouts, rng):
    """The share of simulated shootouts that we win from `state`."""
    wins = 0
    for _ in range(n_shootouts):
        our_goals, our_kicks, their_goals, their_kicks = state
        while (won := winner(our_goals, our_kicks, their_goals, their_kicks)) is None:
            if our_kicks <= their_kicks:
                our_goals += rng.random() < ours[our_kicks % len(ours)]
                our_kicks += 1
            else:
                their_goals += rng.random() < theirs[their_kicks % len(theirs)]
                their_kicks += 1
        wins += won
    return wins / n_shootouts


def play_out(ours, theirs, state=(0, 0, 0, 0)):
    """Our chance from `state` over the whole game tree, cut at 90 rounds. Chances may be arrays."""

    @cache
    def chance(our_goals, our_kicks, their_goals, their_kicks):
        if (won := winner(our_goals, our_kicks, their_goals, their_kicks)) is not None:
            return np.float64(won)
        if our_kicks > 90:
            return 0.5
        if min(our_kicks, their_kicks) >= 5 and min(our_goals, their_goals) > 0:
            return chance(our_goals - 1, our_kicks, their_goals - 1, their_kicks)
        if our_kicks <= their_kicks:
            p = ours[our_kicks % len(ours)]
            after = [chance(our_goals + g, our_kicks + 1, their_goals, their_kicks) for g in (1, 0)]
        else:
            p = theirs[their_kicks % len(theirs)]
            after = [chance(our_goals, our_kicks, their_goals + g, their_kicks + 1) for g in (1, 0)]
        return p * after[0] + (1 - p) * after[1]

    return chance(*state)


def chances(made, takers, keeper, model="conversion"):
    """Each taker's draws of his shootout scoring chance in his round, from made-up posteriors."""
    base = made.parameter(model, "intercept") + made.parameter(model, "shootout_term")
    base = base + made.effect(model, "keeper", keeper)
    effects = np.array([made.effect(model, "taker", taker) for taker in takers])
    effects[0] += made.parameters.get((model, "men", "first_round_term"), 0)
    effects[5:] += made.parameters.get((model, "men", "sudden_death_term"), 0)
    return expit(base + effects)
