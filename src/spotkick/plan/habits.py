"""A taker's labels from `dive_calls`, in words for the keeper. Most takers have none."""

from types import SimpleNamespace as Row

from spotkick.plan.answers import Plan

WORDS = {
    "own_habit": "Own habit: {n_shown} of {n_kicks} to {side}",
    "uses_the_middle": "Uses the middle: {n_shown} of {n_kicks}",
    "keeps_it_low": "Keeps it low: {n_shown} of {n_kicks}",
    "lifts_it": "Lifts it: {n_shown} of {n_kicks}",
    "waits": "Waits for the keeper to move: {n_shown} of {n_kicks}",
}


def habits(plan: Plan, taker: Row, whose: str = "your") -> list[str]:
    call = plan.dive_calls[taker.player_id]
    labels = call.figures.labels if call.figures else []
    return [WORDS[held["label"]].format(**held, side=f"{whose} {call.side}") for held in labels]
