"""What is particular to a taker, told to the keeper. For most takers there is nothing."""

from collections.abc import Iterator
from types import SimpleNamespace as Row

from spotkick.plan.answers import Plan
from spotkick.plan.calls import EITHER, KEEPERS_SIDE
from spotkick.plan.records import ZONES

# How far his shrunken chance must lie from a typical taker's to be worth a keeper's attention.
CENTRE_MARGIN = 0.06
HEIGHT_MARGIN = 0.1
STRONG_HABIT = 0.95


def habits(plan: Plan, taker: Row, whose: str = "your") -> list[str]:
    kicks = plan.taken[taker.player_id].main_kicks
    return [*_side(plan, taker, whose), *_height(plan, taker, kicks), *_waiting(kicks)]


def _side(plan: Plan, taker: Row, whose: str) -> Iterator[str]:
    shots = {KEEPERS_SIDE[zone]: getattr(taker, f"shots_{zone}") for zone in ZONES}
    if not (total := sum(shots.values())):
        return
    call, rule = plan.dive_calls[taker.player_id], plan.foot_rules.get(taker.foot)
    if call.side == EITHER:
        yield (
            f"Seen: {shots['left']} {whose} left, {shots['centre']} middle, {shots['right']} right"
        )
        return
    assert call.figures
    where = "down the middle" if call.side == "centre" else f"to {whose} {call.side}"
    record = f"{shots[call.side]} of {total} {where}"
    if rule is None:
        yield record
    elif call.side != rule.side:
        yield f"{'Own habit' if rule.side == EITHER else 'Breaks the rule'}: {record}"
    elif call.figures.prob_best >= STRONG_HABIT and 2 * shots[call.side] > total > 2:
        yield f"Strong habit: {record}"
    typical = plan.foot_rules["right"].figures
    assert typical
    is_central = call.figures.prob_shot_centre >= typical.prob_shot_centre + CENTRE_MARGIN
    if is_central and call.side != "centre" and shots["centre"] > 2:
        yield f"Uses the middle: {shots['centre']} of {total}"


def _height(plan: Plan, taker: Row, kicks: list[Row]) -> Iterator[str]:
    own, typical = plan.dive_calls[taker.player_id].figures, plan.foot_rules["right"].figures
    heights = [kick.shot_height for kick in kicks if kick.shot_height]
    if not (own and typical and own.heights_seen and len(heights) > 2):
        return
    n_low, excess = heights.count("low"), own.prob_low - typical.prob_low
    if excess >= HEIGHT_MARGIN:
        yield f"Keeps it low: {n_low} of {len(heights)}"
    elif excess <= -HEIGHT_MARGIN:
        yield f"Lifts it: {len(heights) - n_low} of {len(heights)}"


def _waiting(kicks: list[Row]) -> Iterator[str]:
    waits = [kick.taker_waits for kick in kicks if kick.taker_waits is not None]
    if 2 * sum(waits) > len(waits):
        yield f"Waits for the keeper to move: {sum(waits)} of {len(waits)}"
