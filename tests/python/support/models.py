"""Runs the project's SQL on DuckDB alone, many times quicker than dbt."""

import re
from functools import cache
from pathlib import Path
from runpy import run_path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import duckdb
import jinja2
import pyarrow as pa

from spotkick.build.algorithms import register_algorithms
from spotkick.read.data_folder import SCHEMA as LISTING
from spotkick.read.data_folder import files_under
from spotkick.read.event_tables import read_event_tables
from spotkick.read.opta import register_functions
from spotkick.read.sheets import read_player_facts, read_player_links, read_sheets
from support.dbt import PROJECT

FEEDS = ("whoscored", "opta", "statsbomb", "wyscout")
# What the other models read of the feeds.
FEED_STEPS = ("stg_appearances", "stg_feed_issues", "stg_feed_kicks", "stg_feed_spells")
FEED_STEPS += tuple(
    f"stg_{feed}__{part}"
    for feed in ("opta_coded", "statsbomb", "wyscout")
    for part in ("matches", "kicks")
)
# The first two are not plain Jinja, and the others have stand-ins below.
LEFT_OUT = ("per_file.sql", "replaced_table.sql", "kick_sources.sql", "ref.sql")


class Returned(Exception):  # noqa: N818
    """Carries the value of dbt's `return` out of a macro."""


def give_back(value):
    raise Returned(value)


class Context(jinja2.runtime.Context):
    def call(self, function, /, *arguments, **keywords):
        try:
            return super().call(function, *arguments, **keywords)
        except Returned as returned:
            if function is give_back:
                raise
            return returned.args[0]


ENVIRONMENT = jinja2.Environment(extensions=["jinja2.ext.do", "jinja2.ext.loopcontrols"])
ENVIRONMENT.context_class = Context


@cache
def macros():
    files = (file for file in PROJECT.glob("macros/**/*.sql") if file.name not in LEFT_OUT)
    return ENVIRONMENT.from_string("".join(file.read_text() for file in files))


@cache
def sql_files():
    paths = [*PROJECT.glob("models/**/*.sql"), *PROJECT.glob("analyses/*.sql")]
    return {path.stem: path for path in paths}


@cache
def python_files():
    return {path.stem: path for path in PROJECT.glob("python_models/**/*.py")}


@cache
def template(model):
    return ENVIRONMENT.from_string(sql_files()[model].read_text())


def published_name(model):
    is_posterior = model in sql_files() and sql_files()[model].parent.name == "posterior"
    return f"posterior.{model}" if is_posterior else model


def dbt_context(ref=published_name, feeds=(), **vars):
    """The project's macros, and stand-ins for what dbt supplies. The demo is no source."""
    context = {
        "ref": ref,
        "source": lambda *names: ".".join(names),
        "var": vars.get,
        "project_name": "spotkick",
        "config": lambda **_: "",
        "env_var": lambda _, default=None: default,
        "return": give_back,
        "kick_lists": lambda: ["sheets"],
        "kick_sources": lambda: [*feeds, "sheets"],
    }
    return context | macros().make_module(context).__dict__


def model_sql(model):
    """A model's SQL, for a connection that holds published tables."""
    return template(model).render(dbt_context())


@cache
def function_statements():
    return ENVIRONMENT.compile_expression("create_functions()")(dbt_context())


class Models:
    """Builds each model when first needed. A table that the connection has is taken as it is."""

    def __init__(self, connection, **vars):
        self.connection = connection
        self.context = dbt_context(self.build, **vars)
        self.has_feeds = "feeds" in vars

    def sql(self, model):
        if model in FEED_STEPS and not self.has_feeds:
            self.connection.register("result", without_match_files(model))
            return "from result"
        if model not in python_files():
            return template(model).render(self.context)
        dbt = SimpleNamespace(ref=lambda _, name: self.connection.table(self.build(name)))
        self.connection.register("result", run_path(python_files()[model])["model"](dbt, None))
        return "from result"

    def has(self, model):
        try:
            return self.connection.table(model) is not None
        except duckdb.CatalogException:
            return False

    def build(self, model):
        if not self.has(model):
            sql = self.sql(model)
            self.connection.execute(f"create table {model} as {sql}")
        return model

    def frame(self, model, where="true"):
        return self.connection.execute(f"from {self.build(model)} where {where} order by all").df()

    def query(self, sql):
        for model in self.connection.get_table_names(sql):
            self.build(model)
        return self.connection.execute(sql).fetchall()


class FeedModels(Models):
    """Also stands in for the `per_file` materialization, and reads every file."""

    def build(self, model):
        if model == "event_table_rows" and not self.has(model):
            files = self.connection.table(self.build("stg_event_table_files")).to_arrow_table()
            with TemporaryDirectory() as cache:
                self.connection.from_arrow(read_event_tables(files, Path(cache))).create(model)
        source = sql_files().get(model)
        reader = source and re.search(r"'reader': '(\w+)'", source.read_text())
        if reader and not self.has(model):
            sql = self.sql(model)
            self.connection.execute(f"""
                set variable new_files =
                    (select list(path) from stg_data_files where reader = '{reader[1]}');
                set variable new_paths = getvariable('new_files');
                create table {model} as
                select source_file, '' as file_version, parsed.* exclude (filename)
                from stg_data_files join ({sql}) as parsed on path = filename
            """)
        return super().build(model)


def sheet_models(folder, **vars):
    """The models of a data folder that holds only sheets."""
    return Models(read_by_python(folder), **vars)


def feed_models(folder, **vars):
    """The models of a data folder with match files too."""
    connection = read_by_python(folder)
    listing = [
        {"source_file": str(file.relative_to(folder)), "path": str(file), "digest": str(file)}
        for file in files_under(folder)
    ]
    connection.from_arrow(pa.Table.from_pylist(listing, LISTING)).create("data_folder_listing")
    register_functions(connection)
    return FeedModels(connection, feeds=FEEDS, **vars)


@cache
def without_match_files(model):
    return empty_folder().connection.table(empty_folder().build(model)).to_arrow_table()


@cache
def empty_folder():
    with TemporaryDirectory() as folder:
        return feed_models(Path(folder))


def read_by_python(folder):
    """A connection with what the seeds and the readers of sheets give."""
    # On a few rows, more threads only wait for each other.
    connection = duckdb.connect(config={"threads": 1})
    register_algorithms(connection)
    connection.from_arrow(read_sheets(folder)).create("sheet_records")
    connection.from_arrow(read_player_links(folder)).create("player_link_records")
    connection.from_arrow(read_player_facts(folder)).create("player_fact_records")
    for name in ("competition_names", "countries", "country_codes", "opta_formations"):
        connection.from_arrow(seed(name)).create(name)
    return connection


@cache
def seed(name):
    return duckdb.connect().read_csv(PROJECT / f"seeds/{name}.csv", header=True).to_arrow_table()
