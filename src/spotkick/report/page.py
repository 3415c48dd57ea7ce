"""Puts the page together."""

import json
from pathlib import Path

import duckdb
import jinja2

from spotkick.report.assets import read_assets
from spotkick.report.facts import read_facts
from spotkick.report.formats import FILTERS
from spotkick.report.payload import Room, make_payload, needed_room, share_room
from spotkick.report.published import Population, Row, sql_of
from spotkick.report.rankings import RANKINGS

DEFAULT_ROOM = Room()


def render_report(published: Path, room: Room = DEFAULT_ROOM) -> str:
    """The report on a published file, as HTML. The same file gives the same page."""
    with duckdb.connect(published, read_only=True) as connection:

        def rows(sql: str) -> list[Row]:
            return connection.sql(sql).to_arrow_table().to_pylist()

        connection.execute(sql_of("distinct_kicks"))
        connection.execute(sql_of("players_at_kicks"))
        names = rows(
            "select population from distinct_kicks group by all order by count(*) desc, population"
        )
        populations = [Population(connection, row["population"]) for row in names]
        needs = [needed_room(population) for population in populations]
        editions = [
            read_facts(population) | {"whole": need, "payload": make_payload(population, share)}
            for population, need, share in zip(
                populations, needs, share_room(room, needs), strict=True
            )
        ]
        build = rows("from build_info")[0]
        context = {
            "build": build,
            "settings": json.loads(build["settings"]),
            "sources": rows("from sources order by n_kicks desc, source"),
            "checks": rows('from data_checks order by success, "check", scope, column_name'),
            "issues": rows(sql_of("issues")),
        }
    template = _environment().get_template("report.html")
    return template.render(context, editions=editions, rankings=RANKINGS, assets=read_assets())


def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("spotkick.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(FILTERS)
    return environment
