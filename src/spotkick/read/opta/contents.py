"""What a file holds, whichever feed it is. Aliases are the fields' names in F24 and MA3."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any, Literal, Self

from pydantic import AliasChoices, BaseModel, BeforeValidator, Field, model_validator

Code = Annotated[int, Field(ge=0, lt=2**31)]
# Both write more than the day: 2016-08-12T19:30:00 and 2021-09-11Z.
Day = Annotated[date, BeforeValidator(lambda given: str(given)[:10])]


def _hour_in(time: object) -> str | None:
    found = re.search(r"(\d\d):\d\d", str(time))
    return found[1] if found else None


Hour = Annotated[int | None, BeforeValidator(_hour_in)]


def _also(*names: str, **options: Any) -> Any:
    return Field(validation_alias=AliasChoices(*names), **options)


class Record(BaseModel, coerce_numbers_to_str=True, str_strip_whitespace=True):
    """Ids are text, though JSON may write them as numbers."""


class Qualifier(Record):
    code: Code = _also("qualifier_id", "qualifierId")
    value: str | None = None


class Event(Record):
    source_row: int
    uid: str | None = _also("id", default=None)
    event_id: Code | None = _also("event_id", "eventId", default=None)
    type: Code = _also("type_id", "typeId")
    period: Code = _also("period_id", "periodId")
    minute: Code = _also("min", "timeMin")
    second: Code = _also("sec", "timeSec", default=0)
    source_team_id: str | None = _also("team_id", "contestantId", default=None)
    source_player_id: str | None = _also("player_id", "playerId", default=None)
    qualifiers: list[Qualifier] = _also("qualifier", default=[])


class Team(Record):
    id: str
    name: str | None = None


class Match(Record):
    feed: Literal["F24", "MA3"]
    source_match_id: str = _also("id")
    match_date: Day | None = None
    # In London or in UTC, where the date is not the ground's own.
    kick_off_hour: Hour = None
    matchday: str | None = None
    updated_at: str | None = None
    competition_name: str | None = None
    long_competition_name: str | None = None
    country_name: str | None = None
    season_name: str | None = None
    ruleset: str | None = None
    teams: tuple[Team, Team]
    n_events: int
    events: list[Event]

    @model_validator(mode="after")
    def _players_have_a_side(self) -> Self:
        sides = {team.id for team in self.teams}
        for event in self.events:
            if event.source_player_id and event.source_team_id not in sides:
                raise ValueError(f"the player in event {event.source_row} is of neither team")
        return self


class Player(Record):
    source_player_id: str = _also("playerId")
    known_name: str | None = _also("knownName", default=None)
    first_name: str | None = _also("firstName", default=None)
    last_name: str | None = _also("lastName", default=None)
    short_first_name: str | None = _also("shortFirstName", default=None)
    short_last_name: str | None = _also("shortLastName", default=None)
    # As a scoreboard has it: "D. Kinsombi".
    match_name: str | None = _also("matchName", default=None)
    position: str | None = None
    foot: str | None = None
    country: str | None = None
    birth_date: str | None = None


class Contents(BaseModel):
    """An `error` is returned and not raised, since DuckDB would add a traceback to it."""

    matches: list[Match] = []
    players: list[Player] = []
    error: str | None = None


@dataclass(frozen=True)
class Selection:
    """The few events of a match that are worth keeping."""

    types: frozenset[str]
    qualifiers: frozenset[str]

    @classmethod
    def of(cls, types: Iterable[int], qualifiers: Iterable[int]) -> Self:
        return cls(frozenset(map(str, types)), frozenset(map(str, qualifiers)))

    def keeps(self, event_type: object, qualifiers: Iterable[object]) -> bool:
        """An event with no readable type is kept, so that `Event` refuses it."""
        code = str(event_type)
        return (
            code in self.types
            or not code.isdecimal()
            or not self.qualifiers.isdisjoint(map(str, qualifiers))
        )
