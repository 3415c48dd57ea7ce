"""When a shootout is won, and finding one among late kicks that a sheet does not mark as one."""

from collections.abc import Sequence
from typing import NamedTuple

FEWEST_KICKS, MOST_KICKS, ROUNDS, FEWEST_PLAYERS = 6, 60, 5, 7
MOST_IN_PLAY = 4


class Kick(NamedTuple):
    side: str | None
    taker: str | None
    is_goal: bool | None


def winner(goals: Sequence[int], kicks: Sequence[int]) -> int | None:
    """Which of two sides, 0 or 1, the other can no longer catch."""
    last_round = max(ROUNDS, *kicks)
    most = [scored + last_round - taken for scored, taken in zip(goals, kicks, strict=True)]
    return next((side for side in (0, 1) if goals[side] > most[1 - side]), None)


def closing_shootout(kicks: list[Kick]) -> int:
    """How many of the last kicks are a whole shootout. Penalties in play may come before it."""
    endings = (kicks[n_before:] for n_before in range(MOST_IN_PLAY + 1))
    return next((len(ending) for ending in endings if _is_shootout(ending)), 0)


def _is_shootout(kicks: list[Kick]) -> bool:
    """Two sides take turns, nobody kicks twice in seven rounds, and the last kick decides."""
    if not FEWEST_KICKS <= len(kicks) <= MOST_KICKS:
        return False
    sides, opening = (kicks[0].side, kicks[1].side), kicks[: 2 * FEWEST_PLAYERS]
    if None in sides or sides[0] == sides[1]:
        return False
    if len({(kick.side, kick.taker) for kick in opening if kick.taker}) < len(opening):
        return False
    goals, taken = [0, 0], [0, 0]
    for turn, kick in enumerate(kicks):
        if kick.side != sides[turn % 2]:
            return False
        goals[turn % 2] += bool(kick.is_goal)
        taken[turn % 2] += 1
        if winner(goals, taken) is not None:
            return turn == len(kicks) - 1
    return False
