"""A sheet's kicks by column, and the table of kicks, sheets, issues and errors that they end in."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any

import pyarrow as pa

from spotkick.read.sheets.vocabulary import CLUES, COLUMNS, FLAGS

_NOT_TEXT = {"date": pa.date32(), "x_m": pa.float64(), "z_m": pa.float64()}
_NOT_TEXT |= dict.fromkeys(("minute", "score_difference"), pa.int32())
_NOT_TEXT |= dict.fromkeys(FLAGS, pa.bool_())

KICK_COLUMNS = tuple(column for column in COLUMNS if column not in CLUES)
SCHEMA = pa.schema(
    {
        "source": pa.string(),
        "source_file": pa.string(),
        "source_row": pa.int32(),
        "sheet_order": pa.int32(),
        **{column: _NOT_TEXT.get(column, pa.string()) for column in KICK_COLUMNS},
        "cues": pa.map_(pa.string(), pa.string()),
        "mapping_file": pa.string(),
        "is_complete": pa.bool_(),
        "credit": pa.string(),
        "same_as": pa.list_(pa.string()),
        "separate_from": pa.list_(pa.string()),
        "zone_words": pa.string(),
        "issue": pa.string(),
        "detail": pa.string(),
        "error": pa.string(),
    }
)


type Column = list[Any]


class Kicks(dict[str, Column]):
    """Always with a `source_row`. A column that the sheet lacks reads as empty."""

    def __missing__(self, column: str) -> Column:
        return [None] * len(self["source_row"])

    def has(self, *columns: str) -> bool:
        return self.keys() >= set(columns)

    def rows(self, *columns: str) -> Iterator[tuple]:
        return zip(*(self[column] for column in columns), strict=True)

    def fill(self, column: str, values: Column) -> None:
        """Only where it is empty."""
        self[column] = [b if a is None else a for a, b in zip(self[column], values, strict=True)]

    def as_table(self) -> pa.Table:
        n_kicks = len(self["source_row"])
        columns = [
            pa.array(self[name], kind) if name in self else pa.nulls(n_kicks, kind)
            for name, kind in zip(SCHEMA.names, SCHEMA.types, strict=True)
        ]
        return pa.table(columns, schema=SCHEMA)


def map_distinct(column: Iterable[Any], read: Callable[[Any], Any]) -> Column:
    """Applies `read` once to each distinct value, and leaves None as it is."""
    return [*map(cache(lambda value: None if value is None else read(value)), column)]
