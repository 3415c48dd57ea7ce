"""Reads one table into rows of one shape, whatever its layout."""

from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path

import duckdb
import jinja2
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from spotkick.read.event_tables.batches import TextTable, open_table
from spotkick.read.event_tables.layouts import QUALIFIERS, Layout, layout_of
from spotkick.read.sheets import dates
from spotkick.read.sheets.problems import SheetError

IDS = {
    "source_match_id": "match_id",
    "source_team_id": "team_id",
    "source_player_id": "player_id",
    "uid": "uid",
}
NUMBERS = ("event_id", "type", "period", "minute", "second")
TEXTS = ("day", "competition", "season", "team", "player", "position", "qualifiers", "foot")
SCHEMA = pa.schema(
    {
        "source_row": pa.int64(),
        "n_events": pa.int32(),
        **dict.fromkeys((*IDS, "competition", "season", "team", "player_name"), pa.string()),
        "position": pa.string(),
        "is_home": pa.bool_(),
        **dict.fromkeys(NUMBERS, pa.int32()),
        "qualifiers": pa.list_(pa.struct({"code": pa.int32(), "value": pa.string()})),
        "match_date": pa.date32(),
    }
)


@dataclass(frozen=True)
class Codes:
    """Opta's numbers for what the staging models use."""

    types: list[int]
    qualifiers: list[int]
    feet: list[int]
    period_end: int


def read_table(path: Path, feed: str, codes: Codes) -> pa.Table:
    table = open_table(path)
    layout = layout_of(table.keys, feed)
    kept, next_row = [], table.first_row
    with duckdb.connect() as connection:
        for batch in table.batches(layout.keys):
            numbered = batch.append_column("source_row", pa.array(np.arange(len(batch)) + next_row))
            kept.append(_kept_rows(connection, numbered, layout, codes))
            next_row += len(batch)
    if not sum(map(len, kept)):
        raise SheetError("it has headings and no rows. Fetch it again or remove it.")
    rows = pa.concat_tables(kept)
    rows = rows.append_column("match_date", _days(rows)).select(SCHEMA.names).cast(SCHEMA)
    if isinstance(table, TextTable):
        _require_final_whistle(rows, codes)
    return rows


def _kept_rows(
    connection: duckdb.DuckDBPyConnection, batch: pa.RecordBatch, layout: Layout, codes: Codes
) -> pa.Table:
    def as_text(key: str) -> str:
        if key not in batch.schema.names:
            return "null::varchar"
        is_nested = pa.types.is_nested(batch.schema.field(key).type)
        return f"nullif(trim({'to_json' if is_nested else ''}(batch.{key})::varchar), '')"

    connection.register("batch", pa.table(batch))
    columns = ", ".join(f"{as_text(key)} as {key}" for key in layout.keys)
    connection.execute(f"create or replace view given as select source_row, {columns} from batch")
    rows = connection.sql(
        _query(layout).replace("$feet", f"'{'|'.join(map(str, codes.feet))}'"),
        params={"types": codes.types, "qualifiers": codes.qualifiers},
    ).to_arrow_table()
    for faulty in rows.filter(rows["fault"].is_valid()).slice(0, 1).to_pylist():
        raise SheetError(faulty["fault"], faulty["source_row"])
    return rows


@cache
def _query(layout: Layout) -> str:
    template = jinja2.Template(Path(__file__).with_name("kept_rows.sql").read_text("utf-8"))
    return template.render(
        layout=layout.query,
        qualifiers=QUALIFIERS[layout.feed],
        ids=IDS,
        numbers=NUMBERS,
        text_columns=(*IDS.values(), *NUMBERS, *TEXTS),
    )


def _days(rows: pa.Table) -> pa.ChunkedArray:
    written = rows.filter(rows["day"].is_valid()).group_by("day").aggregate([("source_row", "min")])
    first_rows = {x["day"]: x["source_row_min"] for x in written.to_pylist()}
    order = dates.settle_date_order(first_rows, fix="Write the dates as 2026-07-19.")
    days: list[date] = []
    for text, row in first_rows.items():
        if not (day := dates.parse(text.removesuffix("Z"), order)):
            raise SheetError(f"'{text}' is not a date.", row)
        days.append(day)
    return pa.array(days, pa.date32()).take(pc.index_in(rows["day"], written["day"]))


def _require_final_whistle(rows: pa.Table, codes: Codes) -> None:
    """Nothing else shows that a text file was cut off between two rows."""
    events = rows.filter(pc.field("n_events") > 0)
    if not len(events):
        return
    match = events["source_match_id"][-1]
    own = events.filter((pc.field("source_match_id") == match) & (pc.field("period") <= 5))
    period = pc.max(own["period"]).as_py() or 0
    ends = own.filter((pc.field("period") == period) & (pc.field("type") == codes.period_end))
    if period not in (2, 4, 5) or not len(ends):
        raise SheetError(
            f"match {match} has no final whistle, so the file is cut off or holds only some of "
            "its events. Fetch it again. A table of shots alone goes in sheets/."
        )
