"""Finds a shootout among late kicks that a sheet does not mark as one."""

from typing import NamedTuple

FEWEST_KICKS, MOST_KICKS, ROUNDS, PLAYERS = 6, 60, 5, 11
MOST_IN_PLAY = 4


class Kick(NamedTuple):
    side: str | None
    taker: str | None
    is_goal: bool | None


def closing_shootout(kicks: list[Kick]) -> int:
    """How many of the last kicks are a whole shootout. Penalties in play may come before it."""
    endings = (kicks[n_before:] for n_before in range(MOST_IN_PLAY + 1))
    return next((len(ending) for ending in endings if _is_shootout(ending)), 0)


def _is_shootout(kicks: list[Kick]) -> bool:
    """Two sides take turns, nobody kicks twice in eleven rounds, and the last kick decides."""
    if not FEWEST_KICKS <= len(kicks) <= MOST_KICKS:
        return False
    sides, opening = (kicks[0].side, kicks[1].side), kicks[: 2 * PLAYERS]
    if None in sides or sides[0] == sides[1]:
        return False
    if len({(kick.side, kick.taker) for kick in opening if kick.taker}) < len(opening):
        return False
    first_lead = 0
    for turn, kick in enumerate(kicks):
        if kick.side != sides[turn % 2]:
            return False
        first_lead += bool(kick.is_goal) * (-1 if turn % 2 else 1)
        n_first, n_second = turn // 2 + 1, (turn + 1) // 2
        n_rounds = max(ROUNDS, n_first)
        if first_lead > n_rounds - n_second or -first_lead > n_rounds - n_first:
            return turn == len(kicks) - 1
    return False
