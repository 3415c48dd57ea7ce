"""The five rankings, and how the page speaks of each."""

from types import SimpleNamespace as Row


def _ranking(table: str, model: str, role: str, **words: str) -> Row:
    """A card says "<deed> 3 of 4 kicks<kicks>"."""
    is_of_goals = model == "conversion"
    return Row(
        table=table,
        model=model,
        role=role,
        **words,
        kicks="" if is_of_goals else " that show the dive",
        # What `n_successes` counts, and what `added_prob` is a change in.
        record=words["deed"] if is_of_goals else "Wrong way",
        chance="chance of a goal" if is_of_goals else "chance of a wrong-way dive",
        # A good keeper lowers the chance that a good taker raises.
        good_sign=1 if role == "taker" else -1,
        # Whether `leaderboard` has this ranking.
        has_filters=table != "footballer_rankings",
    )


RANKINGS = [
    _ranking(
        table="taker_rankings",
        model="conversion",
        role="taker",
        label="Takers",
        question="Who scores more often than the average taker?",
        deed="Scored",
    ),
    _ranking(
        table="keeper_rankings",
        model="conversion",
        role="keeper",
        label="Keepers",
        question="Who concedes less often than the average keeper?",
        deed="Conceded",
    ),
    _ranking(
        table="taker_deception_rankings",
        model="wrong_way",
        role="taker",
        label="Deception",
        question="Who sends the keeper the wrong way?",
        deed="Sent the keeper the wrong way on",
    ),
    _ranking(
        table="keeper_reading_rankings",
        model="wrong_way",
        role="keeper",
        label="Reading",
        question="Which keepers are the hardest to send the wrong way?",
        deed="Went the wrong way on",
    ),
    _ranking(
        table="footballer_rankings",
        model="conversion",
        role="taker",
        label="All footballers",
        question="Who would score more often than the average taker?",
        deed="Scored",
    ),
]
