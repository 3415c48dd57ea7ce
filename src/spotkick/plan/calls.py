"""What to tell a keeper. Every side here is the keeper's own, as he faces the taker."""

from dataclasses import dataclass
from types import SimpleNamespace as Row

from spotkick.plan.published import Published
from spotkick.plan.squads import ids

FEET = ("right", "left")
EITHER = "either side"
KEEPERS_SIDE = {"left": "right", "centre": "centre", "right": "left"}
# A dive that falls short of a call is still named, as a lean, when it is best this often.
LEAST_LEAN = 0.55


@dataclass(frozen=True)
class Call:
    side: str
    is_lean: bool
    # The row of dive_calls behind it, where placement was fitted.
    figures: Row | None


NO_CALL = Call(EITHER, is_lean=False, figures=None)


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
    rules = {row.foot: _call(row, usual=row.best_dive_zone) for row in rows[: len(FEET)]}
    usual = {row.foot: row.best_dive_zone for row in rows[: len(FEET)]}
    return rules, {row.player_id: _call(row, usual.get(row.foot)) for row in rows[len(FEET) :]}


def _call(row: Row, usual: str | None) -> Call:
    """Only the foot may make a lean: in the backtest, slight leans from a record lose to it."""
    if row.call_keeper_view != EITHER:
        return Call(row.call_keeper_view, is_lean=False, figures=row)
    if usual and row.best_dive_zone == usual and row.prob_best >= LEAST_LEAN:
        return Call(KEEPERS_SIDE[usual], is_lean=True, figures=row)
    return Call(EITHER, is_lean=False, figures=row)
