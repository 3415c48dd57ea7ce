"""A taker's labels from `dive_calls`, and his clear tells, in words. Most takers have none."""

from collections import Counter
from types import SimpleNamespace as Row

from spotkick.pages.plan.answers import Plan
from spotkick.pages.plan.wording import EITHER, KEEPERS_SIDE, zone_words
from spotkick.pages.shell.formats import PRONOUNS, chance, tell_words

WORDS = {
    "own_habit": "Own habit: {n_shown} of {n_kicks} to {side}",
    "uses_the_middle": "Uses the middle: {n_shown} of {n_kicks}",
    "keeps_it_low": "Keeps it low: {n_shown} of {n_kicks}",
    "lifts_it": "Lifts it: {n_shown} of {n_kicks}",
    "waits": "Waits for the keeper to move: {n_shown} of {n_kicks}",
}
# From this chance of one side, a keeper who knows a taker of ours has an edge worth a word.
PREDICTABLE = 2 / 3


def habits(plan: Plan, taker: Row, whose: str = "your") -> list[str]:
    """For a keeper, in his own sides. A tell comes first, as it outranks the call."""
    call = plan.dive_calls[taker.player_id]
    labels = call.figures.labels if call.figures else []
    return [
        *side_tells(plan, taker, whose),
        *(WORDS[held["label"]].format(**held, side=f"{whose} {call.side}") for held in labels),
    ]


def side_tells(plan: Plan, taker: Row, whose: str) -> list[str]:
    return [
        tell_words(tell, f"{whose} {KEEPERS_SIDE[tell.shot_zone]}")
        for tell in plan.tells
        if tell.player_id == taker.player_id and tell.tells_of == "side"
    ]


def departs_from_the_foot(plan: Plan, taker: Row) -> bool:
    """Whether a keeper must know more of him than which foot he uses."""
    usual = plan.foot_rules[taker.foot].side if taker.foot else EITHER
    return plan.dive_calls[taker.player_id].side != usual or bool(side_tells(plan, taker, ""))


def against_the_figures(plan: Plan) -> str | None:
    """On a few kicks, the side that a foot's rule calls may not be the likelier."""
    rule = plan.foot_rules["right"].figures
    if not rule or rule.prob_shot_left >= rule.prob_shot_right:
        return None
    return "They lean the other way here, but too slightly to overrule what takers do everywhere."


def against_the_shots(plan: Plan, taker: Row, view: str) -> str | None:
    """Why the call is not to the zone that has most of his shots, in the sides of `view`."""
    call = plan.dive_calls[taker.player_id]
    shots = Counter(kick.shot_zone for kick in plan.taken[taker.player_id].kicks if kick.shot_zone)
    if call.side == EITHER or not call.figures or not shots:
        return None
    called, [(most, n_most)] = KEEPERS_SIDE[call.side], shots.most_common(1)
    if n_most == shots[called]:
        return None
    seen = f"{n_most} of {shots.total()} went {zone_words(most, view)}"
    if called == "centre":
        return f"{seen}, but a shot down the middle is much the easier to stop."
    expected = {zone: getattr(call.figures, f"prob_shot_{zone}") for zone in (called, most)}
    if expected[most] >= expected[called]:
        return f"{seen}, but that is short of decisive, so the call stays with the foot."
    return (
        f"{seen}, but so few say less than the foot: "
        f"expect {chance(expected[most])} there and {chance(expected[called])} where called."
    )


def giveaways(plan: Plan, taker: Row) -> list[str]:
    """For the taker's own coach, in the taker's sides."""
    his, figures = PRONOUNS[plan.population].his, plan.dive_calls[taker.player_id].figures
    shots = [kick.shot_zone for kick in plan.taken[taker.player_id].kicks if kick.shot_zone]
    return [
        *(
            f"Shoots to {his} {side}: {shots.count(side)} of {len(shots)}"
            for side in ("left", "right")
            if figures and shots and getattr(figures, f"prob_shot_{side}") >= PREDICTABLE
        ),
        *(
            tell_words(tell, f"{his} {tell.shot_zone}")
            for tell in plan.tells
            if tell.player_id == taker.player_id
        ),
    ]
