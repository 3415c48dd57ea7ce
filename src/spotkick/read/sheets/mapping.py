"""The mapping file: how one sheet's headings and words translate into ours."""

import codecs
import re
from collections.abc import Iterable
from itertools import chain
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import BaseModel, BeforeValidator, FiniteFloat, field_validator, model_validator

from spotkick.read.sheets.text import wildcard, word_key
from spotkick.read.sheets.vocabulary import COLUMNS, WORDS
from spotkick.read.yaml_file import require_known

Unit = Literal["metres", "centimetres", "yards", "feet", "opta"]
DateOrder = Literal["day_first", "month_first", "year_first"]
Sided = Literal["shot_zone", "dive_zone", "x_m", "score_difference"]
Frame = dict[Literal["left_post", "right_post", "ground", "bar"], FiniteFloat]
_ONE_OR_MANY = BeforeValidator(lambda given: [given] if isinstance(given, str) else given)

# These speak of a sheet's kicks, and change nothing in how it is read.
STATEMENTS = frozenset({"overlaps", "complete", "credit"})
# What a draft puts where it cannot tell.
OPEN = "CHOOSE"
MOST_WORDS = 20


class Mapping(BaseModel, frozen=True):
    """A mapping file's settings; docs/sheets.md describes each."""

    columns: dict[str, Annotated[list[str] | None, _ONE_OR_MANY]] = {}
    split: dict[str, Annotated[list[str], _ONE_OR_MANY]] = {}
    kicks: list["Mapping"] = []
    keep: dict[str, Annotated[list[str | None], _ONE_OR_MANY]] = {}
    ignore: Annotated[list[str], _ONE_OR_MANY] = []
    cues: Annotated[list[str], _ONE_OR_MANY] = []
    values: dict[str, dict[str, str | None]] = {}
    constants: dict[str, str] = {}
    viewpoint: dict[Sided, Literal["taker", "keeper"]] = {}
    units: dict[Literal["x_m", "z_m"], Unit] = {}
    frame: Frame = {}
    kick_order: dict[str, Literal["ascending", "descending"]] = {}
    date_order: DateOrder | None = None
    first_minute: Literal["0", "1"] = "1"
    two_year_seasons: bool = False
    heading_row: int | None = None
    only_penalties: bool = False
    may_be_empty: bool = False
    encoding: str | None = None
    worksheet: str | None = None
    overlaps: dict[str, Literal["same", "separate"]] = {}
    complete: bool = False
    credit: str = ""

    def over(self, base: "Mapping") -> "Mapping":
        """These settings laid over `base`: an entry here replaces the same entry there."""
        settings = {name: getattr(self, name) for name in self.model_fields_set}
        for name in settings.keys() - {"kick_order"}:
            if isinstance(settings[name], dict):
                settings[name] = getattr(base, name) | settings[name]
        settings["values"] = base.values | {
            column: base.values.get(column, {}) | words for column, words in self.values.items()
        }
        settings |= {"ignore": base.ignore + self.ignore, "cues": base.cues + self.cues}
        return base.model_copy(update=settings)

    def each_kick(self) -> list["Mapping"]:
        """The settings for each kick of a row."""
        return [entry.over(self) for entry in self.kicks] or [self]

    def patterns(self) -> dict[str, tuple[str, list[re.Pattern[str]]]]:
        """For each column that is part of a cell, that cell's heading and patterns."""
        cells = [
            (name, [wildcard(x, captures=True) for x in own]) for name, own in self.split.items()
        ]
        return {column: cell for cell in cells for each in cell[1] for column in each.groupindex}

    def headings(self) -> dict[str, list[str] | None]:
        """Those under which our columns are, whole or as a part."""
        return self.columns | {column: [name] for column, (name, _) in self.patterns().items()}

    def column_headings(self) -> set[str]:
        """All that it names for our columns, for any kick of a row."""
        given = (names or () for each in self.each_kick() for names in each.headings().values())
        return {*chain(*given)}

    @model_validator(mode="before")
    @classmethod
    def _settings_exist(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            raise ValueError("expected settings such as `columns: {taker: Player}`")
        require_known(given, cls.model_fields, "a setting")
        return {setting: value for setting, value in given.items() if value is not None}

    @field_validator("units", mode="before")
    @classmethod
    def _one_unit_serves_both_axes(cls, given: Any) -> Any:
        return {"x_m": given, "z_m": given} if isinstance(given, str) else given

    @field_validator("heading_row", mode="before")
    @classmethod
    def _no_headings_are_row_zero(cls, given: Any) -> int:
        if str(given).lower() == "none":
            return 0
        if not str(given).isdecimal():
            raise ValueError(f"expected a row's number or `none`, not {given!r}")
        return int(given)

    @field_validator("frame")
    @classmethod
    def _frame_has_a_size(cls, given: dict[str, float]) -> dict[str, float]:
        for ends in (("left_post", "right_post"), ("ground", "bar")):
            if len({given[end] for end in ends if end in given}) == 1:
                raise ValueError(f"give both {' and '.join(ends)}, at different places")
        return given

    @field_validator("values")
    @classmethod
    def _words_match_in_any_case(
        cls, given: dict[str, dict[str, str | None]]
    ) -> dict[str, dict[str, str | None]]:
        folded: dict[str, dict[str, str | None]] = {column: {} for column in given}
        for column, words in given.items():
            for word, meaning in words.items():
                if folded[column].setdefault(word_key(word), meaning) != meaning:
                    raise ValueError(f"{column} gives '{word}' two meanings (case is ignored)")
        return folded

    @field_validator("split")
    @classmethod
    def _patterns_name_our_columns(cls, given: dict[str, list[str]]) -> dict[str, list[str]]:
        for patterns in given.values():
            names = [re.findall(r"\{(\w+)\}", pattern) for pattern in patterns]
            require_known(chain(*names), COLUMNS, "one of our columns")
            if not any(names) or any(len(set(own)) < len(own) for own in names):
                raise ValueError('name each part once, as in "{taker} Penalty {outcome}"')
        return given

    @field_validator("kicks")
    @classmethod
    def _kicks_only_say_where(cls, given: list["Mapping"]) -> list["Mapping"]:
        for entry in given:
            require_known(entry.model_fields_set, ("columns", "split", "constants"), "for one kick")
        return given

    @field_validator("encoding")
    @classmethod
    def _encoding_exists(cls, name: str) -> str:
        try:
            "".encode(name)
        except LookupError:
            raise ValueError(f"'{name}' is not an encoding; try utf-8 or cp1252") from None
        return codecs.lookup(name).name

    @model_validator(mode="after")
    def _columns_exist(self) -> Self:
        require_known([*self.columns, *self.values, *self.constants], COLUMNS, "one of our columns")
        return self


def inline(value: object) -> str:
    """Such as `{situation: Penalty}`. Any text stays text."""
    text = yaml.safe_dump([value], allow_unicode=True, width=10**6, default_flow_style=True)
    return text.strip()[1:-1]


def open_words(column: str, words: Iterable[str]) -> str:
    """The entries under `values:` that the user has to fill in."""
    meanings = ", ".join(dict.fromkeys(WORDS[column].values()))
    entries = [f"    {inline(word)}: {OPEN}  # {meanings} or null" for word in words]
    return "\n".join([f"  {column}:", *entries[:MOST_WORDS]])
