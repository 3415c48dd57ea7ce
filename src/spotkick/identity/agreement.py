"""What two rows agree on, and what that is worth. A cell that either lacks gives None."""

from collections import Counter
from math import log

from spotkick.identity import weights
from spotkick.identity.accounts import TAKERS_OF_A_SHOOTOUT, Account
from spotkick.identity.inputs import Record, Row
from spotkick.identity.names import ALIKE, Likeness, likeness

# How far past the end of each period a clock that does not stop there may run.
_ADDED_TIME = {45: 9, 90: 14, 105: 3, 120: 5}


def likeness_of(a: Record | None, b: Record | None) -> Likeness | None:
    if not (a and b and (a is b or (a.names and b.names))):
        return None
    if a.names == b.names:
        return Likeness.SAME
    return max([likeness(ours, theirs) for ours in a.names for theirs in b.names])


def is_same_player(a: Record | None, b: Record | None) -> bool | None:
    return None if (alike := likeness_of(a, b)) is None else alike >= ALIKE


def is_same(a: object, b: object) -> bool | None:
    return None if a is None or b is None else a == b


def is_same_minute(a: Row, b: Row, slack: int = 2) -> bool | None:
    if a.minute is None or b.minute is None:
        return None
    return abs(a.minute - b.minute) <= max(slack, _ADDED_TIME.get(min(a.minute, b.minute), 0))


def of_minutes(a: Row, b: Row, if_far: float) -> float:
    """Clocks differ, so a few minutes apart say nothing."""
    if a.minute is None or not is_same_minute(a, b):
        return if_far if is_same_minute(a, b, slack=5) is False else 0
    is_late = 43 <= a.minute <= 50 or a.minute >= 88  # when penalties crowd
    return weights.SAME_LATE_MINUTE if is_late else weights.SAME_MINUTE


def is_same_season(a: Row, b: Row) -> bool | None:
    return any(season in b.seasons for season in a.seasons) if a.seasons and b.seasons else None


def is_same_kind(a: Row, b: Row) -> bool:
    """An assumed `in_play` is a value too, and yields to a shootout only on evidence."""
    one, other = (a, b) if a.is_kind_unknown else (b, a)
    if a.kick_type == b.kick_type or not (one.is_kind_unknown and other.kick_type == "shootout"):
        return a.kick_type == b.kick_type
    is_placed = one.match_date or one.source_match_id
    return other.source.lists_both_kinds or one.n_turns >= TAKERS_OF_A_SHOOTOUT or not is_placed


def is_same_rival(a: Row, b: Row) -> bool | None:
    """Either the keeper or the opponent will do, since sources get one of them wrong."""
    keeper, opponent = is_same_player(a.keeper, b.keeper), is_same(a.opponent, b.opponent)
    return keeper or opponent or (keeper if opponent is None else opponent)


def agreements(a: Row, b: Row) -> dict[str, bool | None]:
    is_vague = "missed" in (a.outcome, b.outcome)  # which fits any way of missing
    is_near = a.x_m is None or b.x_m is None or abs(a.x_m - b.x_m) <= 0.1
    is_dated = a.match_date and b.match_date
    return {
        "taker": is_same_player(a.taker, b.taker),
        "keeper": is_same_player(a.keeper, b.keeper),
        "outcome": is_same(a.is_goal, b.is_goal) if is_vague else is_same(a.outcome, b.outcome),
        "kick_type": is_same_kind(a, b),
        "minute": is_same_minute(a, b),
        "date": a.match_date == b.match_date if is_dated else is_same_season(a, b),
        "team": is_same(a.team, b.team),
        "opponent": is_same(a.opponent, b.opponent),
        "foot": is_same(a.foot, b.foot),
        "dive_zone": is_same(a.dive_zone, b.dive_zone),
        "place": is_near and is_same(a.shot_zone, b.shot_zone),
    }


def differences(a: Row, b: Row) -> list[str]:
    return [cell for cell, agrees in agreements(a, b).items() if agrees is False]


class Chance:
    """How often a log's own matches agree, which are never one: that is what chance gives."""

    def __init__(self, accounts: list[Account]) -> None:
        seasons = [(own[0].source.log, own[0].season_year) for own in accounts]
        self._n_matches = Counter(seasons)
        self._n_against = Counter(
            (*season, rival)
            for season, own in zip(seasons, accounts, strict=True)
            for rival in {row.keeper or row.opponent for row in own}
        )
        n = Counter((row.source.log, row.is_goal) for own in accounts for row in own)
        # From eight imagined goals in ten, so that a short log says little.
        self._goals = {at: (n[at, True] + 8) / (n[at, True] + n[at, False] + 10) for at, _ in n}

    def of_rival(self, a: Row, b: Row) -> float:
        if not (agrees := is_same_rival(a, b)):
            other = weights.OTHER_OPPONENT if a.opponent and b.opponent else weights.OTHER_KEEPER
            return 0 if agrees is None else other
        # Half as likely again as the logs show, since a calendar is not random.
        chance = min(1.5 * max(self._share_against(a), self._share_against(b)), 1)
        return min(-log(chance + 1e-9), weights.MOST_FOR_A_RIVAL)

    def _share_against(self, row: Row) -> float:
        season = row.source.log, row.season_year
        n_others = self._n_against[*season, row.keeper or row.opponent] - 1
        return max(n_others, 0) / max(self._n_matches[season] - 1, 1)

    def of_kick(self, a: Row, b: Row) -> float:
        """From the outcome, the minute and the sides of the goal."""
        log_odds = of_minutes(a, b, weights.OTHER_MINUTE)
        goals = self._goals[a.source.log], self._goals[b.source.log]
        if (agrees := is_same(a.is_goal, b.is_goal)) is not None:
            chance = max(*goals, 0.7) if a.is_goal else max(1 - min(goals), 0.25)
            log_odds += -log(chance) if agrees else weights.OTHER_OUTCOME
        for agrees in (is_same(a.shot_zone, b.shot_zone), is_same(a.dive_zone, b.dive_zone)):
            log_odds += 0 if agrees is None else weights.SAME_SIDE if agrees else weights.OTHER_SIDE
        return log_odds
