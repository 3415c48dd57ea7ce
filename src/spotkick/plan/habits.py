"""A taker's labels from `dive_calls`, and his clear tells, in words. Most takers have none."""

from types import SimpleNamespace as Row

from spotkick.plan.answers import Plan
from spotkick.plan.calls import KEEPERS_SIDE
from spotkick.plan.wording import PRONOUNS
from spotkick.report.squads import tell_words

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
        *(
            tell_words(vars(tell), f"{whose} {KEEPERS_SIDE[tell.shot_zone]}")
            for tell in plan.tells
            if tell.player_id == taker.player_id and tell.tells_of == "side"
        ),
        *(WORDS[held["label"]].format(**held, side=f"{whose} {call.side}") for held in labels),
    ]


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
            tell_words(vars(tell), f"{his} {tell.shot_zone}")
            for tell in plan.tells
            if tell.player_id == taker.player_id
        ),
    ]
