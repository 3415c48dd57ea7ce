"""Puts the page together."""

import json
from pathlib import Path

import duckdb

from spotkick.pages.report.assets import FOLDER, read_assets, script_address, styles_in
from spotkick.pages.report.facts import read_facts
from spotkick.pages.report.payload import Room, make_payload, needed_room, share_room
from spotkick.pages.report.published import Population, Row, sql_of
from spotkick.pages.report.rankings import RANKINGS
from spotkick.pages.report.squads import cue_words, tell_words
from spotkick.pages.report.templating import environment

DEFAULT_ROOM = Room()
LIBRARIES = [
    "d3/d3.min.js",
    "plot/plot.umd.min.js",
    "datatables/dataTables.min.js",
    "jstat/jstat.min.js",
    "screenshot/index.js",
]
STYLES = styles_in(
    FOLDER,
    "fonts",
    "page",
    "controls",
    "figures",
    "tables",
    "card",
    "report",
    "squad",
    "saving",
    "print",
)


def render_report(published: Path, room: Room = DEFAULT_ROOM) -> str:
    """The report on a published file, as HTML. The same file gives the same page."""
    with duckdb.connect(published, read_only=True) as connection:

        def rows(sql: str) -> list[Row]:
            return connection.sql(sql).to_arrow_table().to_pylist()

        for table in ("distinct_kicks", "players_at_kicks", "ranked"):
            connection.execute(sql_of(table))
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
    assets = read_assets(STYLES, sorted(FOLDER.glob("scripts/*.js")), LIBRARIES)
    assets["first_paint"] = script_address(FOLDER / "first_paint.js")
    template = environment("spotkick.pages.report").get_template("report.html")
    words = {"cue_words": cue_words, "tell_words": tell_words}
    return template.render(context | words, editions=editions, rankings=RANKINGS, assets=assets)
