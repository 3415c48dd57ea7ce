"""Numbers, calls and kicks in words, the same on every page and on the terminal."""

from datetime import date
from types import SimpleNamespace as Row

from spotkick.pages.shell.formats import UNKNOWN, counted

PRESSURES = {"to_win": "to win", "to_survive": "must score"}
EITHER = "either side"
KEEPERS_SIDE = {"left": "right", "centre": "centre", "right": "left"}


def chance_range(row: Row) -> str:
    return f"{100 * row.lower:.0f} to {100 * row.upper:.0f}"


def in_100(change: float) -> str:
    """A change in the chance of winning, without its sign."""
    wins = round(100 * abs(change))
    return f"about {counted(wins, 'win')} in 100" if wins else "under half a win in 100"


def scored(tally: Row) -> str:
    return f"{tally.goals} of {tally.kicks}" if tally.kicks else "none"


def tallies(record: Row) -> str:
    each = zip(record.by_kick_type.values(), ("play", "shootouts", "training"), strict=True)
    return ", ".join(f"{scored(tally)} in {where}" for tally, where in each if tally.kicks)


def footed(foot: str | None) -> str:
    return f"{foot}-footed" if foot else "foot unknown"


def and_list(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def by_shirt(players: list[Row]) -> list[Row]:
    return sorted(players, key=lambda p: (not p.shirt, p.shirt or 0, p.player_name.casefold()))


def age(then: date, now: date) -> str:
    days = (now - then).days
    if days < 60:
        return counted(max(days, 0), "day")
    months = round(days / 30.44)
    return counted(months, "month") if months < 24 else f"over {months // 12} years"


def call_words(call: Row, whose: str) -> str:
    """A call in the keeper's own sides. `whose` is "your" or "keeper's"."""
    return {EITHER: EITHER, "centre": "stay up"}.get(call.side, f"{whose} {call.side}")


def side_in_view(zone: str, view: str) -> str:
    """A zone of `kicks`, which is the taker's, as the taker or the keeper sees it."""
    return KEEPERS_SIDE[zone] if view == "keeper" else zone


def zone_words(zone: str, view: str) -> str:
    side = side_in_view(zone, view)
    return "down the middle" if side == "centre" else f"to the {view}'s {side}"


def where(kick: Row, view: str) -> str:
    side = kick.shot_zone and side_in_view(kick.shot_zone, view)
    words = side and (
        "centre" if side == "centre" else f"{view}\N{RIGHT SINGLE QUOTATION MARK}s {side}"
    )
    height = "mid-height" if kick.shot_height == "middle" else kick.shot_height
    return ", ".join(filter(None, [words, height])) or UNKNOWN


def when(kick: Row) -> str:
    day = kick.match_date
    return f"{day.day} {day:%b %Y}" if day else kick.season or "No date"


def stakes(kick: Row) -> str:
    if kick.kick_type == "training":
        return "Training"
    if kick.kick_type == "shootout":
        parts = ["Shootout", kick.shootout_round and f"kick {kick.shootout_round}"]
        return ", ".join(filter(None, [*parts, PRESSURES.get(kick.pressure)]))
    time, lead = f"{kick.minute}\N{PRIME}" if kick.minute else "In play", kick.score_difference
    if lead is None:
        return time
    return f"{time}, {abs(lead)} {'up' if lead > 0 else 'down'}" if lead else f"{time}, level"
