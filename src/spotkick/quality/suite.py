"""Reads a file in the form of a Great Expectations suite, without loading that library."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, NonNegativeInt, model_validator

from spotkick.quality.columns import Columns
from spotkick.quality.conditions import Condition, read_condition
from spotkick.read.yaml_file import load_yaml, require_known


def _types(pattern: str, words: str) -> tuple[str, ...]:
    return tuple(pattern.format(word) for word in words.split())


# Each of these judges a value by itself, and passes over an empty one.
VALUE_BY_VALUE = (
    *_types("expect_column_values_to_{}", "be_between be_in_set not_be_in_set"),
    *_types("expect_column_values_to_{}_regex", "match not_match"),
    *_types("expect_column_values_to_{}_regex_list", "match not_match"),
    *_types("expect_column_value_lengths_to_{}", "be_between equal"),
)
# Listed, as other types run SQL, or follow a JSON schema's links to files and hosts.
TYPES = (
    *VALUE_BY_VALUE,
    *_types("expect_column_values_to_{}", "be_null not_be_null"),
    *_types("expect_column_values_to_be_{}", "unique increasing decreasing"),
    *_types("expect_column_distinct_values_to_{}_set", "be_in contain equal"),
    *_types("expect_column_{}_to_be_between", "min max mean median sum stdev unique_value_count"),
    *_types("expect_column_proportion_of_{}_values_to_be_between", "non_null unique"),
    *_types("expect_column_pair_values_{}", "to_be_equal a_to_be_greater_than_b"),
    *_types("expect_table_row_count_to_{}", "be_between equal"),
    "expect_column_most_common_value_to_be_in_set",
    "expect_compound_columns_to_be_unique",
)
_BOUNDS_ARE_VALUES = _types("expect_column_{}_to_be_between", "values min max")


class _Written(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _has_known_keys(cls, given: Any) -> Any:
        require_known(given if isinstance(given, dict) else (), cls.model_fields, "a key here")
        return given


class Meta(BaseModel):
    """Great Expectations leaves `meta` to its users, so any other key may stand beside these."""

    check: str | None = None
    column_name: str | None = None
    per_source: bool = False
    min_rows: NonNegativeInt = 0
    min_values: NonNegativeInt = 0


class _Entry(_Written):
    type: str
    kwargs: dict[str, Any] = {}
    severity: Literal["critical", "warning", "info"] = "critical"
    description: str | None = None
    notes: str | list[str] | None = None
    meta: Meta | None = None
    id: str | None = None


@dataclass(frozen=True)
class Check:
    type: str
    kwargs: dict[str, Any]
    columns: list[str]  # those that it judges
    condition: Condition | None
    is_critical: bool
    description: str
    advice: str
    meta: Meta


def read_suite(path: Path, columns: Columns) -> list[Check]:
    """Raises UnreadableError, with the line at fault."""
    as_check = AfterValidator(lambda entry: _check(entry, columns))

    class Suite(_Written):
        expectations: list[Annotated[_Entry, as_check]] | None = None
        name: Any = None
        id: Any = None
        meta: Any = None
        notes: Any = None

    checks: Any = load_yaml(path, Suite).expectations
    return checks or []


def _check(entry: _Entry, columns: Columns) -> Check:
    require_known([entry.type], TYPES, "a type of expectation that can be run here")
    kwargs = {key: value for key, value in entry.kwargs.items() if value is not None}
    condition = kwargs.pop("row_condition", None)
    kwargs.pop("condition_parser", None)
    for key, value in kwargs.items():
        # Great Expectations would evaluate `{$PARAMETER: ...}`.
        if any(isinstance(each, dict | list) for each in _listed(value)):
            raise ValueError(f"{key} must be a plain value, or a list of them")
    keys = [key for key in ("column", "column_A", "column_B", "column_list") if key in kwargs]
    judged = [columns.named(name) for key in keys for name in _listed(kwargs[key])]
    if judged and "value_set" in kwargs:
        kwargs["value_set"] = columns.values(judged[0], kwargs["value_set"])
    if judged and entry.type in _BOUNDS_ARE_VALUES:
        for bound in kwargs.keys() & {"min_value", "max_value"}:
            kwargs[bound] = columns.value(judged[0], kwargs[bound])
    return Check(
        entry.type,
        kwargs,
        judged,
        read_condition(condition, columns) if condition else None,
        entry.severity == "critical",
        entry.description or _in_words(entry),
        " ".join(_listed(entry.notes or [])),
        entry.meta or Meta(),
    )


def _listed(value: Any) -> list:
    return value if isinstance(value, list) else [value]


def _in_words(entry: _Entry) -> str:
    given = (f"{key}: {', '.join(map(str, _listed(v)))}" for key, v in entry.kwargs.items())
    return f"{entry.type.replace('_', ' ').capitalize()} ({'; '.join(given)})."
