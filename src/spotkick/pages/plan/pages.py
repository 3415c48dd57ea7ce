"""The plan's files: the dossier, the keeper's sheet, the live page and the plan as data."""

import re
import secrets
from pathlib import Path

from spotkick.pages.plan import FOLDER, briefing, caveats, five, goal, habits, records, wording
from spotkick.pages.plan.answers import Plan
from spotkick.pages.plan.gaps import doubts, gaps
from spotkick.pages.plan.live import live_data
from spotkick.pages.shell.templating import as_json, environment

_WEB_ADDRESS = re.compile(r"https?://[^\s/]\S*", re.IGNORECASE)
_SECRET_NAME = re.compile("[0-9a-f]{32}")


class Pages:
    def __init__(self, plan: Plan) -> None:
        self.templates = environment(FOLDER, plan=plan, is_demo=plan.is_demo, data=live_data(plan))
        self.templates.globals.update(briefing=briefing, caveats=caveats, five=five, doubts=doubts)
        self.templates.globals.update(goal=goal, habits=habits, records=records, wording=wording)
        self.templates.filters |= {"scored": wording.scored, "footed": wording.footed}
        self.templates.tests["web_address"] = lambda text: bool(_WEB_ADDRESS.fullmatch(text))
        self.templates.tests["with"] = lambda taker, find: bool(find(plan, taker))

    def render(self, page: str, address: str = "") -> str:
        """`address` is the name of a live page on a web host."""
        return self.templates.get_template(f"{page}.html").render(address=address)

    def site(self, folder: Path) -> dict[Path, str]:
        """The live page, and then the rest of a folder for any static host, as an iPhone needs.

        Its name cannot be guessed, and stays the same when it is planned again.
        """
        names = sorted(x.stem for x in folder.glob("*.html") if _SECRET_NAME.fullmatch(x.stem))
        address = names[0] if names else secrets.token_hex(16)
        return {
            folder / f"{address}.html": self.render("live", address),
            folder / f"{address}.js": (FOLDER / "offline_worker.js").read_text(encoding="utf-8"),
            # Without one, some hosts list the folder.
            folder / "index.html": "<!doctype html><title>Nothing here</title>\n",
        }


def as_data(plan: Plan) -> str:
    whole = {name: part for name, part in vars(plan).items() if name != "draws"} | {
        "habits": {taker.player_id: habits.habits(plan, taker) for taker in plan.them.takers},
        "giveaways": {taker.player_id: habits.giveaways(plan, taker) for taker in plan.us.takers},
        "gaps": {"us": gaps(plan.us, False), "them": gaps(plan.them, True)},
        "caveats": [*caveats.caveats(plan), *caveats.near_misses(plan)],
    }
    return as_json(whole, indent=1, ensure_ascii=False, allow_nan=False) + "\n"
