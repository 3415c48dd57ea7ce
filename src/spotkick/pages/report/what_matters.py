"""Each row of `what_matters` in a sentence."""

from types import SimpleNamespace as Row
from typing import Any

from spotkick.pages.shell.formats import counted, ends, number, percent, points

TOPICS = {
    "shootout": "Shootouts",
    "kicking_first": "Kicking first",
    "must_score": "Having to score",
    "to_win": "Kicking to win",
    "first_round": "The opening kick",
    "sudden_death": "Sudden death",
    "left_foot": "Left-footers",
    "forward": "Forwards",
    "defender": "Defenders",
    "goalkeeper": "Keepers as takers",
    "at_home": "Playing at home",
    "behind": "Being behind",
    "ahead": "Being ahead",
    "late_in_match": "Late in the match",
    "step": "A recent step",
    "trend": "Recent years",
    "earlier_step": "An earlier step",
    "earlier_trend": "Earlier years",
    "shootout_keepers": "Shootout specialists",
}
NO_EFFECT, TOO_LITTLE = "no measurable effect", "too little data"
CAVEATS = {
    **dict.fromkeys(("first_round", "sudden_death"), " That may partly show who is sent when."),
    **dict.fromkeys(("step", "earlier_step"), " That year fits best, which flatters the step."),
}


def read_answers(rows: list[Row]) -> dict[str, list[Any]]:
    """The `answered` questions, and the topics of those that are `open` for lack of data."""
    return {
        "answered": [
            Row(topic=_topic(row), sentence=_sentence(row), basis=_basis(row), row=row)
            for row in rows
            if row.verdict != TOO_LITTLE
        ],
        "open": [_topic(row) for row in rows if row.verdict == TOO_LITTLE],
    }


def scope_in_words(groups: list[Row]) -> str:
    """What the fit rests on and leaves out, from sums of `what_matters_kicks` by kick type."""

    def kicks(group: Row) -> str:
        if group.kick_type == "in_play":
            return f"{counted(group.n_kicks, 'kick')} in play"
        in_shootouts = counted(group.n_shootouts, "shootout") if group.n_shootouts else None
        return f"{counted(group.n_kicks, 'kick')} in {in_shootouts or 'shootouts'}"

    fitted = " and ".join(kicks(group) for group in groups if group.is_fitted)
    left_out = " and ".join(
        f"{kicks(group)} from {counted(group.n_competitions, 'competition')}"
        for group in groups
        if not group.is_fitted
    )
    if not left_out:
        return f"It rests on {fitted}."
    return (
        f"It rests on {fitted}. It leaves out {left_out},"
        " whose source seems to have lost misses among such kicks in other seasons."
    )


def _topic(row: Row) -> str:
    return TOPICS.get(row.question, row.question.replace("_", " ").capitalize())


def _sentence(row: Row) -> str:
    caveat = CAVEATS.get(row.question, "")
    claim = {"win_chance": _on_winning, "spread": _on_keepers}.get(row.unit, _on_scoring)(row)
    if row.verdict == NO_EFFECT:
        return f"No measurable effect: {claim}."
    if row.verdict.startswith("perhaps"):
        return f"Perhaps, though among so many questions it could be luck: {claim}.{caveat}"
    return f"{claim[0].upper()}{claim[1:]}.{caveat}"


def _on_scoring(row: Row) -> str:
    subject, other, estimate = row.subject, row.compared_with, row.estimate
    subject, other = (
        words.replace("'", "\N{RIGHT SINGLE QUOTATION MARK}") for words in (subject, other)
    )
    if row.unit == "goal_chance_per_decade":
        subject = f"from {row.first_year} to {row.last_year}, {subject}"
    if row.verdict == NO_EFFECT:
        return f"{subject} differs from {other} by {points(estimate, '+')} points {_ends(row)}"
    # The ends are in the direction of the words, so "4 points less (3 to 5)".
    near, far = sorted(map(abs, (row.lower, row.upper)))
    return (
        f"{subject} is {points(abs(estimate))} points {'more' if estimate > 0 else 'less'} likely"
        f" to go in than {other} ({points(near)} to {points(far)})"
    )


def _on_winning(row: Row) -> str:
    chance, lower, upper = (percent(0.5 + x, 1) for x in (row.estimate, row.lower, row.upper))
    return f"between equal sides, the first to kick wins {chance} of the time ({lower} to {upper})"


def _on_keepers(row: Row) -> str:
    if row.verdict == NO_EFFECT:
        return (
            "if keepers have a gift for shootouts beyond their usual skill, it typically moves the"
            f" chance of a goal by under {points(row.upper)} points"
        )
    return (
        "keepers differ in shootouts beyond their usual skill, typically by"
        f" {points(row.estimate)} points ({ends(row, 'points')})"
    )


def _ends(row: Row) -> str:
    # An end just short of zero must not look as if it cleared it.
    lower, upper = (
        number(100 * end, 1 if abs(end) >= 0.0005 else 2, "+") for end in (row.lower, row.upper)
    )
    return f"({lower} to {upper})"


def _basis(row: Row) -> str:
    kicks = counted(row.n_kicks, "kick")
    if row.unit == "win_chance":
        return (
            f"From {counted(row.n_shootouts, 'shootout')}, in which the first side scored"
            f" {percent(row.observed_rate, 1)} of its kicks"
            f" and the second {percent(row.compared_rate, 1)}."
        )
    if row.n_compared is None:
        return f"From {kicks}."
    return (
        f"Before any allowance, {percent(row.observed_rate, 1)} of {kicks} went in,"
        f" against {percent(row.compared_rate, 1)} of {row.n_compared:,}."
    )
