"""The keeper's one-page sheet. Every side on it is the keeper's own."""

from dataclasses import dataclass
from types import SimpleNamespace as Row

import jinja2

from spotkick.plan import wording
from spotkick.plan.answers import Plan

# Facing the taker, the keeper has the taker's right on his own left.
SHOT_ZONES_FROM_KEEPERS_LEFT = ("right", "centre", "left")


@dataclass(frozen=True)
class Card:
    """One taker. Lists run from the keeper's left to his right."""

    taker: Row
    call: Row | None
    side: str
    words: str
    rule_by_foot: list[str]
    prob_first_five: float | None
    shots: list[int]
    chances: list[float]


def render_sheet(plan: Plan) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("spotkick.plan", "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"percent": wording.percent, "points": wording.points}
    return environment.get_template("keeper_sheet.html").render(
        plan=plan,
        wording=wording,
        cards=[_card(plan, taker) for taker in plan.their_order],
        bench=[_card(plan, taker) for taker in plan.them.bench],
    )


def _card(plan: Plan, taker: Row) -> Card:
    call = plan.dive_calls.get(taker.player_id)
    zones = SHOT_ZONES_FROM_KEEPERS_LEFT
    return Card(
        taker=taker,
        call=call,
        side=call.call_keeper_view if call else "either side",
        words=wording.dive_words(call, "your"),
        rule_by_foot=wording.rule_by_foot(call, "your"),
        prob_first_five=plan.first_five_chances.get(taker.player_id),
        shots=[getattr(taker, f"shots_{zone}") for zone in zones],
        # With nothing known of him, the sides differ only by noise.
        chances=[getattr(call, f"prob_shot_{zone}") for zone in zones]
        if call and call.best_dive_zone
        else [],
    )
