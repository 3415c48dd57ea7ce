"""The match file: two squads by name. docs/match-plan.md describes each setting."""

from typing import Any, Literal, Self

from pydantic import BaseModel, PositiveInt, model_validator

from spotkick.yaml_file import require_known

MAX_BENCH = 15


class Section(BaseModel, frozen=True, str_strip_whitespace=True, str_min_length=1):
    """A block of settings, in which a misspelt one is an error and an empty one is unset."""

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        return given

    @model_validator(mode="before")
    @classmethod
    def _settings_exist(cls, given: Any) -> Any:
        given = cls.spelt_out(given)
        if not isinstance(given, dict):
            raise ValueError(f"expected settings from: {', '.join(cls.model_fields)}")
        require_known(given, cls.model_fields, "a setting")
        return {setting: value for setting, value in given.items() if value is not None}


class Player(Section, frozen=True):
    name: str | None = None
    id: str | None = None
    new: bool = False
    foot: Literal["left", "right"] | None = None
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
    def argument(self) -> str:
        """The player as the SQL functions take him."""
        return f"new:{self.name}" if self.new else str(self.id or self.name)

    def argument_at(self, team: str | None) -> str:
        """With his side's name as a likely team, since he may have just signed for it."""
        if not team or "@" in self.argument or self.argument.startswith("new:"):
            return self.argument
        return f"{self.argument}@{team.replace('@', ' ')}?"


class Squad(Section, frozen=True):
    name: str | None = None
    keeper: Player
    players: list[Player]
    bench: list[Player] = []
    in_order: bool = False

    @property
    def on_pitch(self) -> list[Player]:
        """The players as listed, with the keeper last unless he is among them."""
        arguments = [player.argument for player in self.players]
        if self.keeper.argument not in arguments:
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
        return self


class Match(Section, frozen=True):
    title: str | None = None
    population: Literal["men", "women"] | None = None
    model: Literal["selection", "conversion"] | None = None
    us: Squad
    them: Squad
