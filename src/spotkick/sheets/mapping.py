"""The mapping file: how one sheet's headings and words translate into ours."""

import codecs
import difflib
from collections.abc import Collection, Hashable, Iterable
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

import yaml
from pydantic import BaseModel, BeforeValidator, ValidationError, field_validator, model_validator

from spotkick.sheets.files import decode
from spotkick.sheets.problems import SheetError
from spotkick.sheets.text import word_key
from spotkick.sheets.vocabulary import COLUMNS

Unit = Literal["metres", "centimetres", "yards", "feet", "opta"]
DateOrder = Literal["day_first", "month_first", "year_first"]
Headings = Annotated[
    list[str] | None, BeforeValidator(lambda given: [given] if isinstance(given, str) else given)
]


class Mapping(BaseModel, frozen=True):
    """A mapping file's settings; docs/sheets.md describes each."""

    columns: dict[str, Headings] = {}
    values: dict[str, dict[str, str | None]] = {}
    constants: dict[str, str] = {}
    viewpoint: dict[Literal["shot_zone", "dive_zone", "x_m"], Literal["taker", "keeper"]] = {}
    units: dict[Literal["x_m", "z_m"], Unit] = {}
    kick_order: dict[str, Literal["ascending", "descending"]] = {}
    date_order: DateOrder | None = None
    encoding: str | None = None
    worksheet: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _settings_exist(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            raise ValueError("expected settings such as `columns: {taker: Player}`")
        _require_known(given, cls.model_fields, "a setting")
        return {setting: value for setting, value in given.items() if value is not None}

    @field_validator("units", mode="before")
    @classmethod
    def _one_unit_serves_both_axes(cls, given: Any) -> Any:
        return {"x_m": given, "z_m": given} if isinstance(given, str) else given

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
        _require_known(
            [*self.columns, *self.values, *self.constants], COLUMNS, "one of our columns"
        )
        return self


def _require_known(names: Iterable[object], known: Collection[str], kind: str) -> None:
    for name in names:
        if name not in known:
            close = difflib.get_close_matches(str(name).lower(), known, n=1)
            advice = f"did you mean '{close[0]}'?" if close else f"choose from {', '.join(known)}"
            raise ValueError(f"'{name}' is not {kind}; {advice}")


class _TextLoader(yaml.SafeLoader):
    """Reads scalars as typed, null apart: YAML would make `no` false and `01` a number."""

    yaml_implicit_resolvers: ClassVar[dict[str, list[Any]]] = {  # type: ignore[misc]
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith(":null")]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        entries: dict[Hashable, Any] = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise SheetError(f"line {line}: give each word an entry of its own")
            if key.value in entries:
                raise SheetError(f"line {line}: '{key.value}' is given twice")
            if ":" in key.value and not key.style and value.value == "":
                raise SheetError(f"line {line}: put a space after the colon in '{key.value}'")
            entries[key.value] = self.construct_object(value, deep=True)
        return entries


def load_mapping(path: Path) -> Mapping:
    text, _ = decode(path.read_bytes())
    try:
        return Mapping.model_validate(yaml.load(text, _TextLoader) or {})
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise SheetError(f"{line}this is not valid YAML ({error.problem})") from None
    except yaml.YAMLError as error:
        raise SheetError(f"this is not valid YAML ({error})") from None
    except ValidationError as error:
        raise SheetError("; ".join(map(_describe, error.errors()))) from None


def _describe(error: Any) -> str:
    place = ".".join(str(part) for part in error["loc"] if part != "[key]")
    if error["type"] == "value_error":
        cause = str(error["ctx"]["error"])
    elif error["type"] == "dict_type":
        cause = f"expected `name: value` pairs, not {error['input']!r}"
    else:
        cause = f"{error['msg'].replace('Input should', 'should')}, not {error['input']!r}"
    return f"{place}: {cause}" if place else cause
