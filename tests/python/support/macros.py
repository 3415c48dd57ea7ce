"""Renders the project's SQL without dbt, so that it can be tested on made-up tables."""

from functools import cache
from pathlib import Path

import jinja2
import yaml

PROJECT = Path(__file__).parents[3]
VARS = yaml.safe_load((PROJECT / "dbt_project.yml").read_text())["vars"]
HELPERS = [
    PROJECT / "macros" / f"{name}.sql"
    for name in ("shares", "unaccented", "kicks/counts_for_scoring")
]


def render(template, **context):
    """A template's text, with the calculating macros in scope and refs as table names."""
    paths = [*(PROJECT / "macros/functions").rglob("*.sql"), *HELPERS]
    macros = "".join(path.read_text() for path in paths)
    return (
        jinja2.Environment(extensions=["jinja2.ext.do"])
        .from_string(macros + template)
        .render(
            var=VARS.get,
            config=lambda **_: "",
            ref=lambda name: f"posterior.{name}" if name.endswith("_draws") else name,
            **context,
        )
    )


def model_sql(name):
    return render(next((PROJECT / "models").rglob(f"{name}.sql")).read_text())


@cache
def function_statements():
    returned = []
    render("{{ create_functions() }}", **{"return": returned.append})
    return returned[0]
