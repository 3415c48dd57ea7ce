"""The five rankings, and how the page speaks of each."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Ranking:
    table: str
    model: str
    role: str
    label: str
    question: str
    # What `n_successes` counts, and what `added_prob` is a change in.
    record: str
    chance: str
    # A card says "<deed> 3 of 4 kicks<kicks>".
    deed: str
    kicks: str = ""
    # Whether `leaderboard` has this ranking.
    has_filters: bool = True

    @property
    def good_sign(self) -> int:
        """A good keeper lowers the chance that a good taker raises."""
        return 1 if self.role == "taker" else -1


RANKINGS = [
    Ranking(
        table="taker_rankings",
        model="conversion",
        role="taker",
        label="Takers",
        question="Who scores more often than the average taker?",
        record="Scored",
        chance="chance of a goal",
        deed="Scored",
    ),
    Ranking(
        table="keeper_rankings",
        model="conversion",
        role="keeper",
        label="Keepers",
        question="Who concedes less often than the average keeper?",
        record="Conceded",
        chance="chance of a goal",
        deed="Conceded",
    ),
    Ranking(
        table="taker_deception_rankings",
        model="wrong_way",
        role="taker",
        label="Deception",
        question="Who sends the keeper the wrong way?",
        record="Wrong way",
        chance="chance of a wrong-way dive",
        deed="Sent the keeper the wrong way on",
        kicks=" that show the dive",
    ),
    Ranking(
        table="keeper_reading_rankings",
        model="wrong_way",
        role="keeper",
        label="Reading",
        question="Which keepers are the hardest to send the wrong way?",
        record="Wrong way",
        chance="chance of a wrong-way dive",
        deed="Went the wrong way on",
        kicks=" that show the dive",
    ),
    Ranking(
        table="footballer_rankings",
        model="conversion",
        role="taker",
        label="All footballers",
        question="Who would score more often than the average taker?",
        record="Scored",
        chance="chance of a goal",
        deed="Scored",
        has_filters=False,
    ),
]
