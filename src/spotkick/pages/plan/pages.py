"""The three pages, in the report's style: the dossier, the keeper's sheet and the live page."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import jinja2

from spotkick.pages.plan import briefing, caveats, five, goal, training, wording
from spotkick.pages.plan.answers import Plan
from spotkick.pages.plan.calls import EITHER
from spotkick.pages.plan.gaps import doubts
from spotkick.pages.plan.habits import (
    against_the_figures,
    against_the_shots,
    departs_from_the_foot,
    giveaways,
    habits,
    side_tells,
)
from spotkick.pages.report.assets import FOLDER as REPORT
from spotkick.pages.report.assets import read_assets, styles_in
from spotkick.pages.report.templating import environment

FOLDER = Path(__file__).parent
_WEB_ADDRESS = re.compile(r"https?://[^\s/]\S*", re.IGNORECASE)


def render_dossier(plan: Plan) -> str:
    shared = styles_in(REPORT, "fonts", "page", "tables", "print")
    assets = read_assets(shared + styles_in(FOLDER, "goal", "dossier"))
    return _render("dossier.html", plan, assets=assets, briefing=briefing, five=five, doubts=doubts)


def render_keeper_sheet(plan: Plan) -> str:
    styles = styles_in(REPORT, "fonts", "page") + styles_in(FOLDER, "goal", "keeper_sheet")
    return _render("keeper_sheet.html", plan, assets=read_assets(styles))


def render_live(plan: Plan, data: dict[str, Any]) -> str:
    styles = styles_in(REPORT, "fonts", "page", "controls") + styles_in(FOLDER, "goal", "live")
    scripts = [REPORT / "scripts" / "dom.js", *sorted(FOLDER.glob("scripts/*.js"))]
    return _render("live.html", plan, assets=read_assets(styles, scripts), data=data)


def _render(template: str, plan: Plan, **context: Any) -> str:
    they = wording.PRONOUNS[plan.population]
    page = _environment().get_template(template)
    return page.render(context, plan=plan, is_demo=plan.is_demo, they=they)


@cache
def _environment() -> jinja2.Environment:
    made = environment("spotkick.pages.plan")
    made.globals |= {
        "wording": wording,
        "caveats": caveats,
        "goal": goal,
        "training": training,
        "EITHER": EITHER,
    }
    on_takers = [habits, giveaways, side_tells, departs_from_the_foot]
    made.globals |= {x.__name__: x for x in [*on_takers, against_the_shots, against_the_figures]}
    made.filters |= {"scored": wording.scored, "footed": wording.footed}
    made.tests["web_address"] = lambda text: bool(_WEB_ADDRESS.fullmatch(text))
    return made
