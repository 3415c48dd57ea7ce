"""Shootouts played by the letter of the law, kick by kick, to check the closed forms against."""

from functools import cache, partial

import numpy as np
from scipy.special import expit

from support.made_up import EXPERIENCE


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


def in_round(chances, n_taken):
    """A list of the chances of a side's kicks repeats, and a function gives each."""
    return chances(n_taken) if callable(chances) else chances[n_taken % len(chances)]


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
            p = in_round(ours, our_kicks)
            after = [chance(our_goals + g, our_kicks + 1, their_goals, their_kicks) for g in (1, 0)]
        else:
            p = in_round(theirs, their_kicks)
            after = [chance(our_goals, our_kicks, their_goals + g, their_kicks + 1) for g in (1, 0)]
        return p * after[0] + (1 - p) * after[1]

    return chance(*state)


def in_shootout(made, role, player):
    """What he adds to the log-odds of a shootout kick, in each made-up draw."""
    own = made.parameter("conversion", "shootout_carry") * made.effect("conversion", role, player)
    experience = EXPERIENCE.get(player, 0) if role == "taker" else 0
    return own + experience * made.parameter("conversion", "experience_term")


def shootout_level(made, gap=0):
    term = partial(made.parameter, "conversion")
    return term("intercept") + term("shootout_term") + gap * term("shootout_standard_term")


def chances(made, takers, keeper, gap=0):
    """Draws of the chance of the side's next kick, by the number taken, from made-up posteriors."""
    level = shootout_level(made, gap) + in_shootout(made, "keeper", keeper)
    effects = [in_shootout(made, "taker", taker) for taker in takers]
    term = partial(made.parameter, "conversion")
    first, late = term("first_round_term"), term("sudden_death_term")
    return lambda n: expit(level + effects[n % len(takers)] + first * (n == 0) + late * (n >= 5))


def first_pass(made, takers, keeper, gap=0):
    return np.array([*map(chances(made, takers, keeper, gap), range(len(takers)))])
