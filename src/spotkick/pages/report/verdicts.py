"""What the backtest's scores come to. A gap within two standard errors is no clear difference."""

from types import SimpleNamespace as Row

STANDINGS = ["worse", "level", "better"]


def judged(scores: list[Row]) -> list[Row]:
    """Rows of `backtest_scores`, each with spotkick's `standing` beside it."""
    return [Row(**vars(score), standing=_standing(score)) for score in scores]


def _standing(score: Row) -> str | None:
    gap, error = score.log_loss_difference, score.difference_se
    if gap is None:
        return None
    if error is None or abs(gap) <= 2 * error:
        return "level"
    return "better" if gap > 0 else "worse"


def verdict(scores: list[Row]) -> Row:
    """spotkick on one task, beside the simple rule that comes off best against it."""
    rules = {score.predictor: score for score in judged(scores)}
    ours = rules.pop("spotkick")
    # "Better" must hold against every rule, so a noisy draw counts before a close, clear win.
    best = min(rules.values(), key=lambda x: (STANDINGS.index(x.standing), x.log_loss))
    picks = [x.first_pick_accuracy for x in rules.values() if x.first_pick_accuracy is not None]
    return Row(
        standing=best.standing,
        rule=best.predictor,
        # The share of that rule's log loss which spotkick saves.
        saved=best.log_loss_difference / best.log_loss,
        first_pick_accuracy=ours.first_pick_accuracy,
        # The best of the rules', which need not be `rule`'s.
        rules_first_pick_accuracy=max(picks, default=None),
        are_raw_rates_worse_than_nothing=_surely_worse(rules.get("raw_rate"), rules["base_rate"]),
    )


def _surely_worse(score: Row | None, other: Row) -> bool:
    if score is None or None in (score.difference_se, other.difference_se):
        return False
    # Each error is of a gap from spotkick. That of the gap between the two is at most their sum.
    return score.log_loss - other.log_loss > 2 * (score.difference_se + other.difference_se)
