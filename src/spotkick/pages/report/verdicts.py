"""What the backtest's scores come to. A gap within two standard errors is no clear difference."""

from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from typing import Literal

from spotkick.pages.report.published import Row

OURS = "spotkick"

type Standing = Literal["better", "level", "worse"]


@dataclass(frozen=True)
class Verdict:
    """spotkick on one task, beside the simple rule that comes off best against it."""

    standing: Standing
    rule: str
    # The share of that rule's log loss which spotkick saves.
    saved: float
    first_pick_accuracy: float | None
    # The best of the rules', which need not be `rule`'s.
    rules_first_pick_accuracy: float | None
    are_raw_rates_worse_than_nothing: bool


def judged(scores: list[Row]) -> list[Row]:
    """Rows of `backtest_scores`, each with spotkick's `standing` beside it."""
    return [score | {"standing": _standing(score)} for score in scores]


def verdicts(scores: list[Row]) -> dict[str, Verdict]:
    """A verdict a task, from rows of `backtest_scores` in the order of their tasks."""
    return {
        task: _verdict({score["predictor"]: score for score in own})
        for task, own in groupby(judged(scores), itemgetter("task"))
    }


def _standing(score: Row) -> Standing | None:
    gap, error = score["log_loss_difference"], score["difference_se"]
    if gap is None:
        return None
    if error is None or abs(gap) <= 2 * error:
        return "level"
    return "better" if gap > 0 else "worse"


def _verdict(scores: dict[str, Row]) -> Verdict:
    rules = [score for name, score in scores.items() if name != OURS]
    # "Better" must hold against every rule, so a noisy draw counts before a close, clear win.
    best = min(
        rules,
        key=lambda rule: (["worse", "level", "better"].index(rule["standing"]), rule["log_loss"]),
    )
    picks = [accuracy for rule in rules if (accuracy := rule["first_pick_accuracy"]) is not None]
    return Verdict(
        standing=best["standing"],
        rule=best["predictor"],
        saved=best["log_loss_difference"] / best["log_loss"],
        first_pick_accuracy=scores[OURS]["first_pick_accuracy"],
        rules_first_pick_accuracy=max(picks, default=None),
        are_raw_rates_worse_than_nothing=_is_surely_worse(
            scores.get("raw_rate"), scores["base_rate"]
        ),
    )


def _is_surely_worse(score: Row | None, other: Row) -> bool:
    if score is None or None in (score["difference_se"], other["difference_se"]):
        return False
    # Each error is of a gap from spotkick. That of the gap between the two is at most their sum.
    error = score["difference_se"] + other["difference_se"]
    return score["log_loss"] - other["log_loss"] > 2 * error
