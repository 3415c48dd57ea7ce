"""Identity for dbt: from its models, to a table with a column for each kind of finding."""

import gc
from collections.abc import Callable, Iterable
from dataclasses import MISSING, fields
from typing import Any

import loky
import numpy as np
import pyarrow as pa

from spotkick.identity.inputs import Mention, Row, Source
from spotkick.identity.rules import Rule, RuleError
from spotkick.identity.steps import findings

type Tables = dict[str, pa.Table]

KINDS: dict[str, Any] = {"sources": Source, "rows": Row, "mentions": Mention, "rules": Rule}
# From here on a process of its own is worth its start: Python keeps the memory that it has used.
MANY_ROWS = 20_000
# A field is text, unless a mark after its name says otherwise.
MARKS = {"#": pa.int32(), "~": pa.float64(), "?": pa.bool_(), "*": pa.list_(pa.string())}
PARTS = {
    "teams": "population name team evidence is_national_team?",
    "rows": "node# kick_node# counted_node# match_node# team opponent",
    "merges": "node_a# node_b# is_same? kind agreements* differences*",
    "records": "record_id place# head_place# stray_from own_ids*",
    "mentions": "mention# record_id printed printed_in_full name_key team_name team_country",
    "links": "record_a record_b is_made? log_odds~ is_doubtful? evidence",
    "listed": "player record_id",
    "faults": "fault",
}


def identify(**relations: Any) -> pa.Table:
    """Each column has structs, and then nulls up to the length of the longest."""
    tables = fetched(relations)
    if len(tables["rows"]) < MANY_ROWS:
        return _identify(tables)
    # The collector would walk a million objects again and again, and free none.
    process = loky.ProcessPoolExecutor(1, initializer=gc.disable)
    try:
        return process.submit(_identify, tables).result()
    finally:
        process.shutdown(kill_workers=True)  # or it would first free them one by one


def fetched(relations: dict[str, Any]) -> Tables:
    """The columns that are read of DuckDB's relations, in the order of the first."""
    for name in KINDS.keys() & relations.keys():
        columns = [field.name for field in fields(KINDS[name]) if field.default is MISSING]
        relations[name] = relations[name].select(*columns).order(columns[0])
    return {name: relation.to_arrow_table() for name, relation in relations.items()}


def _identify(tables: Tables) -> pa.Table:
    rules, listed = _objects(tables, "rules"), tables["listed"]["player"].to_pylist()
    try:
        return _table(findings(*read_inputs(tables), rules, listed))
    except RuleError as error:
        return _table({"faults": [(str(error),)]})


def read_inputs(tables: Tables) -> tuple[list[Row], list[Mention], dict[str, str]]:
    either = {"competition": lambda name: name and name.lower()}
    mentions = _objects(tables, "mentions", player_name=lambda name: name or "", **either)
    rows = _objects(
        tables,
        "rows",
        source={source.source: source for source in _objects(tables, "sources")}.get,
        seasons=lambda seasons: tuple(seasons.split()),
        **dict.fromkeys(("taker_mention", "keeper_mention"), lambda at: at and mentions[at - 1]),
        **either,
    )
    return rows, mentions, {row["name"]: row["country"] for row in tables["countries"].to_pylist()}


def _objects(tables: Tables, kind: str, **readers: Callable) -> list:
    """Takes one of the tables. Equal values become one object, to save time and memory."""
    table, columns = tables.pop(kind), []
    for name, column in zip(table.column_names, table.columns, strict=True):
        if pa.types.is_list(column.type):
            columns.append(column.to_pylist())
            continue
        coded = column.combine_chunks().dictionary_encode(null_encoding="encode")
        values = map(readers.get(name, lambda value: value), coded.dictionary.to_pylist())
        columns.append(np.fromiter(values, object)[coded.indices.to_numpy()].tolist())
    return [*map(KINDS[kind], *columns)]


def _table(found: dict[str, Iterable[tuple]]) -> pa.Table:
    parts = [pa.array([*found.get(part, ())], _struct(part)) for part in PARTS]
    n_rows = max(map(len, parts))
    padded = [pa.chunked_array([part, pa.nulls(n_rows - len(part), part.type)]) for part in parts]
    return pa.table(padded, names=[*PARTS])


def _struct(part: str) -> pa.DataType:
    marked = PARTS[part].split()
    return pa.struct({f.rstrip("".join(MARKS)): MARKS.get(f[-1], pa.string()) for f in marked})
