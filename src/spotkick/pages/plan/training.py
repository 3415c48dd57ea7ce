"""What the pages say of training: how much rests on it, and who is changing."""

from collections.abc import Iterator
from types import SimpleNamespace as Row

from spotkick.pages.plan.answers import Plan
from spotkick.pages.plan.squads import ids
from spotkick.pages.report.formats import chance

ASSUMED_LINK = "How far training carries into a match is assumed, as no public data shows it."


def form(plan: Plan) -> Iterator[tuple[Row, str]]:
    """Those of ours of whom there is something to tell."""
    for row in plan.trained:
        if row.player_id in ids(plan.us.everyone) and row.verdict not in (None, "cannot tell"):
            deed = "scores" if row.role == "taker" else "stops"
            change = f"{100 * abs(row.change):.0f} {'more' if row.change > 0 else 'fewer'} in 100"
            words = f"{row.verdict.capitalize()}: {deed} about {change} than when the log began."
            yield plan.player(row.player_id), words


def caveats(plan: Plan) -> Iterator[str]:
    if "training" in plan.failed:
        yield f"The chances leave training out: {plan.skipped['training']}"
    elif plan.trained:
        ranges = [
            f"{' to '.join(dict.fromkeys(map(chance, (min(weights), max(weights)))))} for {role}s"
            for role in ("taker", "keeper")
            if (weights := [x.training_weight for x in plan.trained if x.role == role])
        ]
        yield f"Share of a figure that rests on training: {', '.join(ranges)}. {ASSUMED_LINK}"
    elif any(kick.is_in_record for own in plan.taken.values() for kick in own.training_kicks):
        yield "Training kicks are shown but do not count, as the setting include_training is false."
