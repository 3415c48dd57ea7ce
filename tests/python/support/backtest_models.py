"""Runs the models from a sheet to the backtest's marts on DuckDB alone, without dbt or sampling."""

from functools import cache

import jinja2

from support.macros import PROJECT, VARS

MACRO_FILES = [
    *("backtest/*", "fits/*", "kicks/*", "identity/*", "shares", "unaccented"),
    *("functions/steps/draws", "functions/steps/shootout_rules"),
    *("reading/stop_on_faults", "publishing/sql_text"),
]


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
    files = (file for pattern in MACRO_FILES for file in PROJECT.glob(f"macros/{pattern}.sql"))
    return ENVIRONMENT.from_string("".join(path.read_text() for path in files))


class Models:
    """Builds each model when first needed. A table that the connection has is taken as it is."""

    def __init__(self, connection, **vars):
        self.connection = connection
        self.context = {
            "ref": self.build,
            "var": (VARS | vars).get,
            "config": lambda **_: "",
            "env_var": lambda _, default=None: default,
            "return": give_back,
            "kick_sources": lambda: ["sheets"],
        }
        self.context |= macros().make_module(self.context).__dict__

    def sql(self, model):
        (path,) = [*PROJECT.glob(f"models/**/{model}.sql"), *PROJECT.glob(f"analyses/{model}.sql")]
        return ENVIRONMENT.from_string(path.read_text()).render(self.context)

    def build(self, model):
        if (model,) not in self.connection.execute("show tables").fetchall():
            sql = self.sql(model)
            self.connection.execute(f"create table {model} as {sql}")
        return model

    def frame(self, model, where="true"):
        return self.connection.execute(f"from {self.build(model)} where {where} order by all").df()
