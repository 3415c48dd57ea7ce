"""How a shootout may end."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import count
from types import SimpleNamespace as Row

import numpy as np
from numpy.typing import NDArray

from spotkick.read.shootouts import ROUNDS, winner

NEGLIGIBLE = 1e-6

# A side's chance of scoring in a round, in each posterior draw.
Chances = Callable[[int], NDArray]


def scoring_chances(draws: list[Row], order: list[str], keeper: str) -> Chances:
    """From rows of `shootout_draws`, in the order of the rounds from which they hold."""

    def chances(round_: int) -> NDArray:
        held = {(x.role, x.player_id): x.log_odds for x in draws if (x.from_round or 0) <= round_}
        taker = order[(round_ - 1) % len(order)]
        return 1 / (1 + np.exp(-np.add(held["taker", taker], held["keeper", keeper])))

    return chances


def endings(sides: list[Chances]) -> Row:
    """Before the toss. It changes the score at which they stop, though never the winner."""
    totals: dict[tuple[int, ...], float] = defaultdict(float)
    sudden_death = 0.0
    for first in (0, 1):
        for goals, round_, chance in _played_out(sides, first):
            totals[goals] += chance / 2
            sudden_death += (round_ > ROUNDS) * chance / 2
    scores = [Row(our_goals=a, their_goals=b, chance=chance) for (a, b), chance in totals.items()]
    return Row(scores=sorted(scores, key=lambda x: -x.chance), prob_sudden_death=sudden_death)


def _played_out(sides: list[Chances], first: int) -> Iterator[tuple[tuple[int, ...], int, float]]:
    """Each final score, with its round and the chance of stopping there."""
    kicks = [0, 0]
    going: dict[tuple[int, ...], NDArray] = {(0, 0): np.ones(1)}
    for turn in count(first):
        kicks[side := turn % 2] += 1
        scores = sides[side](kicks[side])
        after: dict[tuple[int, ...], NDArray] = defaultdict(lambda: np.zeros(1))
        for goals, reached in going.items():
            one_more = tuple(n + (each == side) for each, n in enumerate(goals))
            after[one_more] = after[one_more] + reached * scores
            after[goals] = after[goals] + reached * (1 - scores)
        going = {goals: x for goals, x in after.items() if winner(goals, kicks) is None}
        yield from ((g, max(kicks), x.mean()) for g, x in after.items() if g not in going)
        if sum(reached.mean() for reached in going.values()) < NEGLIGIBLE:
            return
