"""What to tell a keeper. Every side here is the keeper's own, as he faces the taker."""

from dataclasses import dataclass
from types import SimpleNamespace as Row

from spotkick.pages.plan.published import Published
from spotkick.pages.plan.squads import ids

FEET = ("right", "left")
EITHER = "either side"
KEEPERS_SIDE = {"left": "right", "centre": "centre", "right": "left"}


@dataclass(frozen=True)
class Call:
    side: str
    # The row of dive_calls behind it, where placement was fitted.
    figures: Row | None


NO_CALL = Call(EITHER, figures=None)


def make_calls(
    published: Published, takers: list[Row], population: str
) -> tuple[dict[str, Call], dict[str, Call]]:
    """The rule for each foot, and the call for each taker."""
    rows = published.call(
        "dive_calls",
        [f"new:any {foot}-footer" for foot in FEET] + ids(takers),
        feet=[*FEET, *(taker.foot for taker in takers)],
        population=population,
    )
    calls = [(row, Call(row.call_keeper_view, row)) for row in rows]
    rules = {row.foot: call for row, call in calls[: len(FEET)]}
    return rules, {row.player_id: call for row, call in calls[len(FEET) :]}
