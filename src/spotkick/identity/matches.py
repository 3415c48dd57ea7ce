"""Whether two sources' accounts are of one match, and which kick is which if they are."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from scipy.optimize import linear_sum_assignment

from spotkick.identity import agreement, weights
from spotkick.identity.accounts import TAKERS_OF_A_SHOOTOUT, Account
from spotkick.identity.agreement import Chance, is_same, is_same_kind, is_same_player, is_same_rival
from spotkick.identity.inputs import Row
from spotkick.identity.names import ALIKE, AlikeNames
from spotkick.identity.search import meetings

# With more kicks than this, some of a taker's always agree.
MOST_IN_A_SEASON, MOST_IN_ALL = 100, 400


class Comparison(NamedTuple):
    """Two accounts, by their best pair, and how much likelier they are for one match than two."""

    a: Row
    b: Row
    log_odds: float
    pairs: tuple[tuple[Row, Row], ...]


def comparisons(
    sources: list[list[Account]], alike: AlikeNames, chance: Chance
) -> Iterator[Comparison]:
    """Of the accounts that share a taker and a season, a day and a side, or a pairing."""
    n_taken = Counter(_spell(account[0]) for accounts in sources for account in accounts)

    def keys(account: Account, seeks: bool = False) -> set[Hashable]:
        found: set[Hashable] = set()
        for row in account:
            names = (row.taker.names or ((row.taker.id,),)) if row.taker else ()
            if n_taken[_spell(row)] <= (MOST_IN_A_SEASON if row.seasons else MOST_IN_ALL):
                found.update(product(alike.around(names) if seeks else names, _times(row, seeks)))
            if row.team and row.opponent and (row.minute or row.kick_type == "shootout"):
                found.update([(season, row.team, row.opponent) for season in row.seasons])
            if (day := row.match_date) and not row.is_drill:
                keepers = row.keeper.names if row.keeper else ()
                found.update([(day, each) for each in (row.team, *keepers, *names) if each])
                # Where either has no team to go by, a name may be misspelt after its first letter.
                sorts = [seeks] if row.team else [True, False]
                found.update([(day, name[0][0], sort) for name in names for sort in sorts])
        return found

    for a, b in meetings(sources, keys, partial(keys, seeks=True), most=MOST_IN_ALL):
        sides = [(a, b)] if a[0].population == b[0].population else []
        # A row that names no match may be any of the other's kicks, and so may the next such row.
        if sides and (_is_loose(a) or _is_loose(b)):
            sides = [([x], [y]) for x, y in product(a, b) if is_same_kind(x, y)]
        yield from filter(None, (compare(ours, theirs, chance) for ours, theirs in sides))


def _is_loose(account: Account) -> bool:
    row = account[0]
    return len(account) == 1 and not (row.source_match_id or (row.match_date and row.team))


def _spell(row: Row) -> Hashable:
    return row.taker, row.is_drill and row.match_date, row.seasons


def _times(row: Row, seeks: bool) -> Sequence[Hashable]:
    """A drill's row meets those of its day, and a row with no season those of any."""
    if row.is_drill:
        return [(row.kick_type, row.match_date)]
    if seeks:
        return (*row.seasons, "none") if row.seasons else ("any",)
    return (*(row.seasons or ("none",)), "any")


def compare(ours: Account, theirs: Account, chance: Chance) -> Comparison | None:
    """None if they have no taker in common, nor a kick that fits."""
    # A feed has every kick of its match. So, it seems, have two accounts with as many.
    are_whole = ours[0].source.is_feed or len(ours) == len(theirs) > 1
    fits = [[max(kick_log_odds(a, b, are_whole), 0) for b in theirs] for a in ours]
    chosen = zip(*linear_sum_assignment(fits, maximize=True), strict=True)
    best = sorted((-fits[i][j], i, j) for i, j in chosen if fits[i][j])
    if not (pairs := [(ours[i], theirs[j]) for _, i, j in best]):
        # A minute may be mistyped. Only the logs as wholes can tell that from a second kick.
        for a, b in product(ours, theirs):
            if is_same_kind(a, b) and is_same_player(a.taker, b.taker):
                log_odds = min(_of_dates(a, b), 0) + chance.of_rival(a, b) + chance.of_kick(a, b)
                return Comparison(a, b, log_odds, ((a, b),))
        return None

    a, b = pairs[0]
    n_named = sum([bool(is_same_player(a.taker, b.taker)) for a, b in pairs])
    team, rival = is_same(a.team, b.team), is_same_rival(a, b)
    log_odds = _of_dates(a, b) + chance.of_rival(a, b) + sum([chance.of_kick(*p) for p in pairs])
    log_odds += weights.OTHER_TEAM * (team is False) + weights.OTHER_TAKER * (not n_named)
    if "shootout" in (a.kick_type, b.kick_type):
        n_listed = min(sum(row.kick_type != "in_play" for row in own) for own in (ours, theirs))
        # Only a date lets the order of kicks outvote their takers' names.
        is_in_step = is_same(a.match_date, b.match_date) and len(pairs) >= n_listed
        n_unnamed = 0 if is_in_step else max(n_listed - n_named, 0)
        log_odds += weights.FURTHER_TAKER * (max(n_named - 1, 0) - n_unnamed)
        # Where a kick of no stated kind could be either, the one in play is likelier.
        is_plain = a.kick_type == b.kick_type or not all(r.source.lists_both_kinds for r in (a, b))
        log_odds += weights.SHOOTOUT_AGAINST_THEM * bool(rival and is_plain)
        log_odds += weights.OTHER_KIND * (a.kick_type != b.kick_type)
    log_odds -= best[0][0] / 100  # which breaks ties between a taker's kicks
    is_option = n_named or ((team or rival) and log_odds > weights.OTHER_TAKER)
    return Comparison(a, b, log_odds, tuple(pairs)) if is_option else None


def kick_log_odds(a: Row, b: Row, are_whole: bool) -> float:
    """That two rows of one match are one kick. The minute or the order can outvote a name."""
    is_across = (a.team and a.team is b.opponent) or (a.opponent and a.opponent is b.team)
    # A row may have its teams crossed, but then its taker and keeper still agree.
    is_duel = is_across and is_same_player(a.taker, b.taker) and is_same_player(a.keeper, b.keeper)
    if (is_across and not is_duel and a.team is not b.team) or not is_same_kind(a, b):
        return weights.NEVER
    are_equal = a.n_turns == b.n_turns
    is_listed = a.n_turns >= TAKERS_OF_A_SHOOTOUT and "shootout" in (a.kick_type, b.kick_type)
    is_whole = are_whole or (are_equal and is_listed)
    log_odds = weights.IN_A_WHOLE_LIST if is_whole else weights.IN_ONE_MATCH
    if (alike := agreement.likeness_of(a.taker, b.taker)) is not None:
        log_odds += weights.TAKERS[min(alike, ALIKE)] + alike / 100
    log_odds += agreement.of_minutes(a, b, weights.FAR_MINUTE)
    if (agrees := is_same(a.is_goal, b.is_goal)) is not None:
        log_odds += weights.SAME_OUTCOME if agrees else weights.OTHER_OUTCOME
    # A sheet may have been sorted, so between a taker's own two kicks the order only breaks ties.
    is_telling = a.n_turns == 1 or (alike or 0) < ALIKE
    log_odds += weights.SAME_TURN * (are_equal and a.turn == b.turn and is_telling)
    n_equal = (a.kick_type == b.kick_type) + (a.outcome == b.outcome) + (a.minute == b.minute)
    n_equal += (a.shot_zone == b.shot_zone) + (a.dive_zone == b.dive_zone)
    n_equal += a.opponent is b.opponent
    return log_odds + n_equal / 100 - abs(a.turn - b.turn) / 1000


def _of_dates(a: Row, b: Row) -> float:
    if not ((ours := a.match_date) and (theirs := b.match_date)):
        return 0
    team, opponent = is_same(a.team, b.team), is_same(a.opponent, b.opponent)
    rival = is_same_rival(a, b)
    # Time zones move a late match to the next day, but one log's daily sheets are not one day's.
    may_be_late = a.is_goal == b.is_goal and (opponent or (rival and a.source.log != b.source.log))
    if abs((ours - theirs).days) > bool(may_be_late):
        n_right = (ours.day == theirs.day) + (ours.month == theirs.month)
        n_right += ours.year == theirs.year
        is_swapped = (ours.year, ours.month, ours.day) == (theirs.year, theirs.day, theirs.month)
        is_mistyped = rival and (n_right == 2 or is_swapped)
        return weights.MISTYPED_DATE if is_mistyped else weights.OTHER_DATE
    # A day may have two sessions, a semi-final and a final, or two namesakes' matches.
    if _may_be_a_drill(a) and _may_be_a_drill(b):
        return 0
    if not rival and (team is False or opponent is False or (rival is False and not team)):
        return weights.OTHER_DATE
    return weights.SAME_DATE if ours == theirs else weights.NEXT_DATE[bool(opponent)]


def _may_be_a_drill(row: Row) -> bool:
    are_many = row.n_turns > TAKERS_OF_A_SHOOTOUT
    return row.is_drill or (are_many and row.kick_type == "in_play" and not row.opponent)
