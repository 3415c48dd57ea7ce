"""Puts the page together."""

import json
from pathlib import Path
from types import SimpleNamespace as Row

from spotkick.pages.report import verdicts, what_matters
from spotkick.pages.report.payload import Room, make_payload, share_room
from spotkick.pages.shell.published import open_published
from spotkick.pages.shell.templating import environment

FOLDER = Path(__file__).parent
DEFAULT_ROOM = Room()


def render_report(path: Path, room: Room = DEFAULT_ROOM) -> str:
    """The report on a published file, as HTML. The same file gives the same page."""
    with open_published(path, FOLDER) as published:
        for table in ("distinct_kicks", "players_at_kicks", "ranked"):
            published.run(table)
        populations = [published.of(row.population) for row in published.rows("populations")]
        needs = [Room(**vars(own.rows("needed_room")[0])) for own in populations]
        editions = [
            Row(name=own.population, data=own, whole=need, **make_payload(own, share))
            for own, need, share in zip(populations, needs, share_room(room, needs), strict=True)
        ]
        [build] = published.rows("from build_info")
        templates = environment(FOLDER, verdicts=verdicts, what_matters=what_matters)
        templates.filters["by"] = lambda rows, key: {getattr(row, key): row for row in rows}
        return templates.get_template("report.html").render(
            published=published,
            editions=editions,
            build=build,
            settings=json.loads(build.settings),
        )
