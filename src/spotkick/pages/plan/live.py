"""The data that the live page needs to follow a shootout with no network."""

import hashlib
import json
from types import SimpleNamespace as Row
from typing import Any

import numpy as np

from spotkick.pages.plan.answers import SPARES, Plan
from spotkick.pages.plan.briefing import aim_advice
from spotkick.pages.plan.habits import habits
from spotkick.pages.plan.squads import Side, ids
from spotkick.pages.plan.wording import call_words

# The odds' Monte Carlo error is then about a tenth of a point.
MAX_DRAWS = 4_000


def live_data(plan: Plan) -> dict[str, Any]:
    data = {
        "population": plan.population,
        "date": plan.match_date and plan.match_date.isoformat(),
        "competition": plan.competition,
        "sides": {
            "us": _side(plan, plan.us, plan.our_takers),
            "them": _side(plan, plan.them, plan.their_takers),
        },
        "rules": {foot: _call(rule) for foot, rule in plan.foot_rules.items()},
        "aims": {keeper.player_id: aim_advice(plan, keeper) for keeper in plan.them.keepers},
        "draws": {side: [*map(_thinned, rows)] for side, rows in plan.draws.items()},
        "spares": SPARES,
    }
    # A plan that differs in anything, or is made on another day, starts a shootout of its own.
    made_from = json.dumps([plan.made_on.isoformat(), data])
    return data | {"id": hashlib.sha256(made_from.encode()).hexdigest()[:16]}


def _thinned(draws: Row) -> dict[str, Any]:
    log_odds = np.round(draws.log_odds[:: -(-len(draws.log_odds) // MAX_DRAWS)], 3).tolist()
    return vars(draws) | {"log_odds": log_odds}


def _side(plan: Plan, side: Side, order: list[Row]) -> dict[str, Any]:
    return {
        "name": side.name,
        "team": side.team or (side.name if side.is_named else ""),
        "keeper": side.keeper.player_id,
        "order": ids(order),
        "players": [
            {
                "id": player.player_id,
                "name": player.player_name,
                "isUnnamed": player.is_unnamed,
                "isKeeper": player in side.keepers,
                "shirt": player.shirt,
                "foot": player.foot,
                "call": _call(plan.dive_calls[player.player_id]),
                "habits": habits(plan, player, "keeper's") if side is plan.them else [],
            }
            for player in side.everyone
        ],
    }


def _call(call: Row) -> dict[str, Any]:
    return {"side": call.side, "words": call_words(call, "keeper's")}
