"""Brings what Superset has stored up to the files in dashboard/, within its app context."""

import json
from pathlib import Path
from typing import Any

import click
import yaml
from superset import db
from superset.commands.chart.importers.v1 import ImportChartsCommand
from superset.commands.dashboard.importers.v1 import ImportDashboardsCommand
from superset.connectors.sqla.models import SqlaTable
from superset.models.dashboard import Dashboard
from superset.models.slice import Slice

BUNDLE = Path(__file__).resolve().parent / "dashboard"
# The end of the call in the ranking of format version 2, whose charts speak of whole records.
EARLIER_RANKING = "5f62ceb0-dfe5-51c9-b409-5b273949cbdf"
EARLIER_CALL = "'{{ model }}', (select population from chosen)\n"


def update(slug: str) -> None:
    """Adds what is missing and overwrites nothing, since any of it may have been edited.

    So whatever changes in bi/dashboard needs a new uuid, and then so does the dashboard.
    """
    files = {
        path.relative_to(BUNDLE).as_posix(): path.read_text(encoding="utf-8")
        for path in BUNDLE.rglob("*.yaml")
    }
    if ranking := _stored(SqlaTable, EARLIER_RANKING):
        on_careers = EARLIER_CALL.replace("\n", ", whole_career := true\n")
        ranking.sql = ranking.sql.replace(EARLIER_CALL, on_careers)
    if ours := _stored(Dashboard, yaml.safe_load(files[f"dashboards/{slug}.yaml"])["uuid"]):
        _restore_charts(ours, files)
        return
    if earlier := db.session.query(Dashboard).filter_by(slug=slug).one_or_none():
        earlier.slug = None
        earlier.dashboard_title += " (earlier)"
        db.session.flush()
        click.echo(f'The dashboard is new. Yours is kept as "{earlier.dashboard_title}".')
    ImportDashboardsCommand(files).run()


def _restore_charts(dashboard: Dashboard, files: dict[str, str]) -> None:
    """A deleted chart leaves its place in the layout, under its uuid."""
    missing = {
        name: text
        for name, text in files.items()
        if name.startswith("charts/") and not _stored(Slice, yaml.safe_load(text)["uuid"])
    }
    if not missing:
        return
    needed = {name: text for name, text in files.items() if name.startswith("data")}
    metadata = yaml.safe_load(files["metadata.yaml"]) | {"type": "Slice"}
    ImportChartsCommand({**missing, **needed, "metadata.yaml": yaml.safe_dump(metadata)}).run()

    layout = json.loads(dashboard.position_json)
    for part in layout.values():
        is_chart = isinstance(part, dict) and part["type"] == "CHART"
        if is_chart and (chart := _stored(Slice, part["meta"].get("uuid"))):
            part["meta"]["chartId"] = chart.id
            dashboard.slices = list({*dashboard.slices, chart})
    dashboard.position_json = json.dumps(layout)


def _stored(kind: Any, uuid: str | None) -> Any:
    return db.session.query(kind).filter_by(uuid=uuid).first()
