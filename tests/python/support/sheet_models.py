"""Runs the sheet and identity models on an in-memory DuckDB, many times quicker than dbt."""

from functools import cache
from pathlib import Path

import duckdb
import jinja2

from spotkick.sheets import read_player_links, read_sheets

PROJECT = Path(__file__).parents[3]
MACRO_FILES = [
    "unaccented.sql",
    "identity/*.sql",
    "kicks/goal_frame.sql",
    "kicks/is_womens_competition.sql",
    "kicks/unrecorded_misses.sql",
    "reading/stop_on_faults.sql",
    "publishing/sql_text.sql",
]


@cache
def compiled(model):
    """A model's SQL, and the models it refers to."""
    refs = []
    environment = jinja2.Environment(extensions=["jinja2.ext.do"])
    environment.globals |= {
        "ref": lambda name: refs.append(name) or name,
        "config": lambda **_: "",
        "var": lambda _, default=None: default,
        "env_var": lambda _, default=None: default,
        "kick_sources": lambda: ["sheets"],
    }
    (path,) = PROJECT.glob(f"models/**/{model}.sql")
    return environment.from_string(macros() + path.read_text()).render(), refs


@cache
def macros():
    files = (file for pattern in MACRO_FILES for file in PROJECT.glob(f"macros/{pattern}"))
    return "".join(file.read_text() for file in files)


class SheetModels:
    """The models of a data folder that holds only sheets, each built when first needed."""

    def __init__(self, folder):
        self.connection = duckdb.connect()
        self.connection.from_arrow(read_sheets(folder)).create("sheet_records")
        self.connection.from_arrow(read_player_links(folder)).create("player_link_records")
        self.connection.read_csv(PROJECT / "seeds/competition_names.csv").create(
            "competition_names"
        )
        self.built = {"sheet_records", "player_link_records", "competition_names"}

    def build(self, model):
        if model not in self.built:
            sql, refs = compiled(model)
            for ref in refs:
                self.build(ref)
            self.connection.execute(f"create table {model} as {sql}")
            self.built.add(model)

    def query(self, sql):
        for model in self.connection.get_table_names(sql):
            self.build(model)
        return self.connection.execute(sql).fetchall()
