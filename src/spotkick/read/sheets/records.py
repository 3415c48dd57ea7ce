"""The one table that the reader returns: its rows are kicks, sheets, issues or errors."""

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


def kick_records(source: str, kicks: dict[str, list[Any]]) -> pa.Table:
    n_kicks = len(kicks["sheet_order"])
    given = kicks | {"source": [source] * n_kicks}
    columns = [
        pa.array(given[name], kind) if name in given else pa.nulls(n_kicks, kind)
        for name, kind in zip(SCHEMA.names, SCHEMA.types, strict=True)
    ]
    return pa.table(columns, schema=SCHEMA)
