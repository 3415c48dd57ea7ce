"""Splits a source's rows into its accounts of matches."""

from collections.abc import Hashable, Iterator, Sequence

from spotkick.identity.inputs import Row
from spotkick.identity.search import grouped

type Account = list[Row]

LONGEST_SHOOTOUT, MOST_IN_PLAY = 60, 6
# So many takers of one side in one match are a shootout or a drill, whatever the sheet says.
TAKERS_OF_A_SHOOTOUT = 3


def accounts_of(rows: list[Row]) -> Iterator[Account]:
    """A row that names no match, and a kick of a drill, stands alone."""
    for account in grouped(rows, _occasion).values():
        if account[0].kick_type == "training" or (len(account) > 1 and _is_crowded(account)):
            for row in account:
                row.is_drill = True
                yield [row]
            continue
        if len(account) > 1:
            account.sort(key=lambda row: row.kick_number)
            sides = grouped(
                account, lambda row: (row.kick_type, row.team or row.opponent or row.keeper)
            )
            for side in sides.values():
                for turn, row in enumerate(side):
                    row.turn, row.n_turns = turn, len(side)
        yield account


def _occasion(row: Row) -> Hashable:
    if row.kick_type == "training":
        return None
    if row.source_match_id:
        return row.population, row.source_match_id
    if row.match_date:
        return row.population, row.match_date, row.team or row.opponent or row.keeper or row.taker
    # Two teams meet again in a season, but hardly ever in a second shootout.
    if row.kick_type == "shootout" and row.seasons and row.team and row.opponent:
        return row.competition, row.seasons, frozenset((row.team, row.opponent))
    return row


def _is_crowded(account: Account) -> bool:
    """Too many kicks for a match: a drill, or a label such as "League"."""
    takers = [row.taker for row in account if row.kick_type == "in_play"]
    return len(account) > LONGEST_SHOOTOUT or are_too_many_in_play(takers)


def are_too_many_in_play(takers: Sequence[Hashable]) -> bool:
    """For one match, given the taker of each kick."""
    return len(takers) > max(MOST_IN_PLAY, 1.5 * len(set(takers)))
