"""How a shootout may end."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
from numpy.typing import NDArray

from spotkick.read.shootouts import ROUNDS, winner

NEGLIGIBLE = 1e-6

# A side's chance of scoring in a round, in each posterior draw.
Chances = Callable[[int], NDArray]
# The two sides' goals, their kicks, and the chance of stopping there.
Ending = tuple[tuple[int, ...], tuple[int, ...], float]


@dataclass(frozen=True)
class Score:
    our_goals: int
    their_goals: int
    chance: float


@dataclass(frozen=True)
class Endings:
    scores: list[Score]  # the likeliest first
    prob_sudden_death: float


def endings(ours: Chances, theirs: Chances) -> Endings:
    """Before the toss. It changes the score at which they stop, though never the winner."""
    totals: dict[tuple[int, ...], float] = defaultdict(float)
    sudden_death = 0.0
    for first in (0, 1):
        for goals, kicks, chance in _played_out([ours, theirs], first):
            totals[goals] += chance / 2
            sudden_death += (max(kicks) > ROUNDS) * chance / 2
    scores = [Score(goals[0], goals[1], chance) for goals, chance in totals.items()]
    return Endings(sorted(scores, key=lambda score: -score.chance), sudden_death)


def _played_out(sides: Sequence[Chances], first: int) -> list[Ending]:
    ended: list[Ending] = []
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
        ended += [(goals, (*kicks,), x.mean()) for goals, x in after.items() if goals not in going]
        if sum(reached.mean() for reached in going.values()) < NEGLIGIBLE:
            break
    return ended
