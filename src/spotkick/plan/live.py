"""The data that the live page needs to follow a shootout with no network."""

from types import SimpleNamespace as Row
from typing import Any

from spotkick.plan.answers import Plan
from spotkick.plan.briefing import aim_advice
from spotkick.plan.calls import Call
from spotkick.plan.habits import habits
from spotkick.plan.published import Published
from spotkick.plan.squads import Side, ids
from spotkick.plan.wording import call_words

# These stand in for anyone who plays and is not in the match file.
SPARE_TAKER, SPARE_KEEPER = "new:any other taker", "new:any other keeper"
# The odds' Monte Carlo error is then about a tenth of a point.
MAX_DRAWS = 4_000


def live_data(plan: Plan, published: Published) -> dict[str, Any]:
    ours, theirs = (x == "top_flight" for x in (plan.odds.our_standard, plan.odds.their_standard))
    draws: dict[str, dict[str, Any]] = {"taker": {}, "keeper": {"us": {}, "them": {}}}
    for takers, keepers, in_goal, gap in [
        (plan.us, plan.them, "them", ours - theirs),
        (plan.them, plan.us, "us", theirs - ours),
    ]:
        for row in published.call(
            "shootout_draws",
            [SPARE_TAKER, *ids(takers.everyone)],
            [SPARE_KEEPER, *ids(keepers.keepers)],
            population=plan.population,
            standard_gap=gap,
        ):
            step = -(-len(row.log_odds) // MAX_DRAWS)
            log_odds = [round(draw, 3) for draw in row.log_odds[::step]]
            if row.role == "taker":
                draws["taker"][row.player_id] = log_odds
            else:
                rounds = draws["keeper"][in_goal].setdefault(row.player_id, [])
                rounds.append({"fromRound": row.from_round, "logOdds": log_odds})
    return {
        "population": plan.population,
        "date": plan.match_date and plan.match_date.isoformat(),
        "competition": plan.competition,
        "sides": {
            "us": _side(plan, plan.us, plan.our_takers),
            "them": _side(plan, plan.them, plan.their_takers),
        },
        "rules": {foot: _call(rule) for foot, rule in plan.foot_rules.items()},
        "aims": {keeper.player_id: aim_advice(plan, keeper) for keeper in plan.them.keepers},
        "draws": draws,
        "spare": {"taker": SPARE_TAKER, "keeper": SPARE_KEEPER},
    }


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
                "isKeeper": player.player_id in ids(side.keepers),
                "shirt": player.shirt,
                "foot": player.foot,
                "call": _call(plan.dive_calls[player.player_id]),
                "habits": habits(plan, player, "keeper's"),
            }
            for player in side.everyone
        ],
    }


def _call(call: Call) -> dict[str, Any]:
    return {"side": call.side, "words": call_words(call, "keeper's")}
