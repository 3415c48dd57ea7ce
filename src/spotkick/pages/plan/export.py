"""The whole plan as JSON. docs/match-plan.md lists its parts."""

import json
from dataclasses import is_dataclass
from datetime import date
from types import SimpleNamespace as Row

from spotkick.pages.plan.answers import Plan
from spotkick.pages.plan.caveats import caveats, near_misses
from spotkick.pages.plan.gaps import gaps
from spotkick.pages.plan.habits import giveaways, habits


def as_json(plan: Plan) -> str:
    whole = {name: part for name, part in vars(plan).items() if name != "draws"} | {
        "endings": plan.endings,
        "habits": {taker.player_id: habits(plan, taker) for taker in plan.them.takers},
        "giveaways": {taker.player_id: giveaways(plan, taker) for taker in plan.us.takers},
        "gaps": {"us": gaps(plan.us, False), "them": gaps(plan.them, True)},
        "caveats": [*caveats(plan), *near_misses(plan)],
    }
    return json.dumps(whole, default=_plain, indent=1, ensure_ascii=False, allow_nan=False) + "\n"


def _plain(value: object) -> object:
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, Row) or is_dataclass(value):
        return vars(value)
    raise TypeError(f"{type(value).__name__} is not data")
