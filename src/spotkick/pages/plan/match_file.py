"""The match file: two squads by name. docs/match-plan.md describes each setting."""

import datetime
import re
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, PositiveInt, field_validator, model_validator

from spotkick.read.sheets import dates
from spotkick.read.sheets.cells import usual_meaning
from spotkick.read.yaml_file import require_known

MAX_BENCH = 15
# Written in place of a player whose name is not known, as in a sheet.
UNKNOWN = "unknown"
# Before the name of a player or team with no record.
NEW = "new:"
_AN_ID = re.compile(":(men|women):")


def _as_in_a_sheet(column: str) -> BeforeValidator:
    return BeforeValidator(
        lambda word: usual_meaning(column, word) or word if isinstance(word, str) else word
    )


_AS_A_NAME = BeforeValidator(
    lambda words: re.sub("[ -]", "_", words.lower()) if isinstance(words, str) else words
)


class Section(BaseModel, frozen=True, str_strip_whitespace=True, str_min_length=1):
    """A block of settings, in which a misspelt one is an error and an empty one is unset."""

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        return given

    @model_validator(mode="before")
    @classmethod
    def _settings_exist(cls, given: Any) -> Any:
        if isinstance(given, dict):
            settings = {str(name).lower().replace(" ", "_"): value for name, value in given.items()}
            if len(settings) < len(given):
                raise ValueError("a setting is given twice, in different letter case")
            given = settings
        given = cls.spelt_out(given)
        if not isinstance(given, dict):
            raise ValueError(f"expected settings from: {', '.join(cls.model_fields)}")
        require_known(given, cls.model_fields, "a setting")
        return {setting: value for setting, value in given.items() if value is not None}


class Player(Section, frozen=True):
    name: str | None = None
    id: str | None = None
    new: bool = False
    foot: Annotated[Literal["left", "right"], _as_in_a_sheet("foot")] | None = None
    keeper: bool | None = None
    shirt: PositiveInt | None = None

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        """Reads `Sam Lee` and `new: Sam Lee` as their long forms."""
        if isinstance(given, str):
            return {"name": given}
        if isinstance(given, dict) and "new" in given and not {"name", "id"} & set(given):
            return given | {"name": given["new"], "new": True}
        return given

    @model_validator(mode="after")
    def _is_named(self) -> Self:
        if not (self.name or self.id):
            raise ValueError("a player needs a name or an id")
        if self.new and self.id:
            raise ValueError("a new player cannot have an id")
        return self

    @property
    def is_unnamed(self) -> bool:
        return not self.id and not self.new and str(self.name).lower() in (UNKNOWN, "?")

    @property
    def argument(self) -> str:
        """The player as the SQL functions take him."""
        return f"{NEW}{self.name}" if self.new else str(self.id or self.name)


def at_team(player: str, team: str | None) -> str:
    """With his side's name as a likely team, since he may have just signed for it."""
    if not team or "@" in player or player.startswith(NEW):
        return player
    return f"{player}@{team.replace('@', ' ')}?"


class Squad(Section, frozen=True):
    name: str | None = None
    standard: Annotated[Literal["top_flight", "lower"], _AS_A_NAME] | None = None
    keeper: Player
    players: list[Player]
    bench: list[Player] = []
    in_order: bool = False

    @field_validator("players", "bench", mode="before")
    @classmethod
    def _is_not_pasted(cls, given: Any) -> Any:
        if isinstance(given, str):
            raise ValueError(
                "start each player's line with '- '. For plain lines of names, use --our-squad "
                "and --their-squad in place of a match file"
            )
        return given

    @field_validator("name", mode="before")
    @classmethod
    def _is_spelt_out(cls, given: Any) -> Any:
        """Reads `{new: Elm Rovers}` and `New: Elm Rovers` as `new:Elm Rovers`."""
        if isinstance(given, dict) and [*given] == ["new"]:
            given = f"{NEW}{given['new'] or ''}"
        if not isinstance(given, str) or not given.strip().lower().startswith(NEW):
            return given
        if not (name := given.partition(":")[2].strip()):
            raise ValueError(f"a team with no record needs a name, as in {NEW}Elm Rovers")
        return NEW + name

    @property
    def is_new(self) -> bool:
        return (self.name or "").startswith(NEW)

    def argument_for(self, player: Player) -> str:
        """Only an id gives a record to a player of a side that has none."""
        if not self.is_new:
            return at_team(player.argument, self.name)
        if player.id or _AN_ID.search(player.argument):
            return player.argument
        return NEW + player.argument.removeprefix(NEW)

    @property
    def on_pitch(self) -> list[Player]:
        """The players as listed, with the keeper last unless he is among them."""
        arguments = [player.argument for player in self.players]
        if self.keeper.is_unnamed or self.keeper.argument not in arguments:
            return [*self.players, self.keeper]
        place = arguments.index(self.keeper.argument)
        return [*self.players[:place], self.keeper, *self.players[place + 1 :]]

    @property
    def everyone(self) -> list[Player]:
        return self.on_pitch + self.bench

    @model_validator(mode="after")
    def _is_a_side(self) -> Self:
        if not 5 <= (n_outfield := len(self.on_pitch) - 1) <= 10:
            raise ValueError(f"list 5 to 10 players besides the keeper, not {n_outfield}")
        if len(self.bench) > MAX_BENCH:
            raise ValueError(f"a bench holds at most {MAX_BENCH} players, not {len(self.bench)}")
        wearers: dict[int | None, Player] = {}
        for player in (player for player in self.everyone if player.shirt):
            if (other := wearers.setdefault(player.shirt, player)) is not player:
                both = f"{other.name or other.id} and {player.name or player.id}"
                raise ValueError(f"{both} both have shirt {player.shirt}")
        return self


class Match(Section, frozen=True):
    title: str | None = None
    date: datetime.date | None = None
    competition: str | None = None
    population: Annotated[Literal["men", "women"], _as_in_a_sheet("population")] | None = None
    # Stored match files may name one. Every chance comes from `conversion`.
    model: Annotated[Literal["selection", "conversion"], _AS_A_NAME] | None = None
    us: Squad
    them: Squad

    @field_validator("date", mode="before")
    @classmethod
    def _one_day(cls, given: Any) -> datetime.date:
        days = {dates.parse(str(given), order) for order in ("day_first", "month_first")}
        found = [day for day in days if day]
        if len(found) != 1:
            fault = "could be day first or month first" if found else "is not a date"
            raise ValueError(f"'{given}' {fault}; write it as 2026-07-19")
        return found[0]
