"""The short summary that the command prints."""

from types import SimpleNamespace as Row

from spotkick.pages.plan import briefing, five
from spotkick.pages.plan.answers import Plan
from spotkick.pages.plan.caveats import caveats, near_misses, squad_age
from spotkick.pages.plan.gaps import second_looks
from spotkick.pages.plan.wording import call_words


def summary(plan: Plan, requests: list[str]) -> str:
    ours = briefing.NOBODY_NAMED if plan.us.is_blank else _first_five(plan.our_takers)
    theirs = {"listed": _first_five(plan.their_takers), "unknown": briefing.NO_LIKELY_FIVE}.get(
        plan.their_order_basis, f"Probably {_first_five(plan.their_takers)}"
    )
    swaps = ", ".join(swap.player_name for swap in briefing.worthwhile_swaps(plan))
    rules = [
        f"{foot}-footers: {call_words(rule, "keeper's")}" for foot, rule in plan.foot_rules.items()
    ]
    doubts = [
        f"{side.name}, {gap.lower()}: {', '.join(names)}."
        for side in (plan.us, plan.them)
        for gap, names in second_looks(side).items()
    ]
    lines = [
        f"{plan.title} ({plan.population})",
        *(["Simulated demo data: these players do not exist."] if plan.is_demo else []),
        f"{briefing.verdict(plan)}. {briefing.odds_sentence(plan)}",
        briefing.endings_sentence(plan),
        "",
        f"Our five     {ours}",
        *(f"{'':13}{words}" for words in [five.open_places(plan)] if words),
        *(f"Whole squad  {words}" for words in [five.squads_five(plan)] if words),
        f"Bring on     {swaps or briefing.no_swap_sentence(plan)}",
        f"Their five   {theirs}",
        f"Dive         {'; '.join(rules)}{' (assumed)' if plan.calls_are_assumed else ''}",
        "",
        *(squad_age(plan, side) for side in (plan.us, plan.them)),
        *doubts,
        *near_misses(plan),
        *caveats(plan),
        *(["", *requests] if requests else []),
    ]
    # Names are the user's text, never the terminal's commands.
    return "\n".join("".join(c if c.isprintable() else " " for c in line) for line in lines)


def _first_five(order: list[Row]) -> str:
    return five.in_turn(order[:5])
