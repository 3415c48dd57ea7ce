"""Numbers and verdicts in words, the same on the terminal and on the keeper's sheet."""

from types import SimpleNamespace as Row

from spotkick.plan.answers import Plan

MODEL_NAMES = {
    "selection": "the selection fit, as asked, which sees only kicks with a lineup",
    "conversion": "the conversion fit, from every kick on record and each player's role",
}
ASSUMPTIONS = {
    "intercept": "the scoring rate",
    "shootout_term": "how much harder shootouts are",
    "taker_sd": "how much takers differ",
    "keeper_sd": "how much keepers differ",
    "untried_keeper_term": "how much worse keepers kick",
    "rho": "how well being chosen shows skill",
    "phi": "how much takers' placement differs",
    "non_dominant_logit": "the pull of the dominant side",
    "stop_side_matched": "what a right guess is worth",
    "stop_centre_stayed": "what staying up is worth",
    "shootout_scale": "how shootout takers are picked",
}


def percent(probability: float | None) -> str:
    """Neither rounding nor a finite number of draws may claim certainty."""
    if probability is None:
        return "-"
    if probability >= 0.995:
        return ">99%"
    return "<1%" if probability < 0.005 else f"{probability:.0%}"


def points(change: float) -> str:
    return f"{100 * change:+z.1f}"


def with_interval(estimate: float, lower: float, upper: float) -> str:
    return f"{percent(estimate)} ({100 * lower:.0f}-{100 * upper:.0f})"


def chance_with_interval(row: Row) -> str:
    return with_interval(row.estimate, row.lower, row.upper)


def gain_with_interval(row: Row) -> str:
    return f"{points(row.gain)} ({points(row.lower)} to {points(row.upper)})"


def dive_words(call: Row | None, whose: str) -> str:
    """A call in the keeper's own sides. `whose` is "your" or "keeper's"."""
    return _side_words(call.call_keeper_view if call else "either side", whose)


def rule_by_foot(call: Row | None, whose: str) -> list[str]:
    """The call for each foot, where his is unknown and it would change the call."""
    if not call or call.foot:
        return []
    sides = {"right": call.call_if_right_footed, "left": call.call_if_left_footed}
    if set(sides.values()) == {call.call_keeper_view}:
        return []
    return [f"{foot}-footed: {_side_words(side, whose)}" for foot, side in sides.items()]


def _side_words(side: str, whose: str) -> str:
    return {"either side": side, "centre": "stay up"}.get(side, f"{whose} {side}")


def odds_sentence(plan: Plan) -> str:
    return f"Chance that {plan.us.name} win the shootout: {chance_with_interval(plan.odds)}."


def model_sentence(plan: Plan) -> str:
    return f"Scoring chances and odds come from {MODEL_NAMES[plan.odds.model]}."


def caveats(plan: Plan) -> list[str]:
    """What a reader must know before trusting any figure."""
    found = []
    if any(source.is_simulated for source in plan.sources):
        found.append("Simulated demo data: these players do not exist.")
    if plan.us.keeper.is_from_training:
        found.append("From training kicks alone: a match may be different.")
    if "placement" in plan.skipped:
        found.append(f"No dive calls, as placement was not fitted: {plan.skipped['placement']}")
    assumed = [
        words
        for parameter, words in ASSUMPTIONS.items()
        if (_model_behind(plan, parameter), parameter) in plan.assumed
    ]
    if assumed:
        found.append(f"Mostly assumed, not measured in this data: {'; '.join(assumed)}.")
    return found


def _model_behind(plan: Plan, parameter: str) -> str:
    if parameter.startswith("stop_"):
        return "dive"
    if parameter in ("phi", "non_dominant_logit"):
        return "placement"
    return "choice" if parameter == "shootout_scale" else plan.odds.model


def credits(plan: Plan) -> list[str]:
    return [f"{source.credit.rstrip('.')}." for source in plan.sources if source.credit]
