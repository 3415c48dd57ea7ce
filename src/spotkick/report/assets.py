"""The styles, scripts, fonts and licences that the page carries with it."""

import base64
import hashlib
import json
import re
from pathlib import Path
from typing import Any

from markupsafe import Markup

FOLDER = Path(__file__).parent
LIBRARIES = [
    "d3/d3.min.js",
    "plot/plot.umd.min.js",
    "datatables/dataTables.min.js",
    "jstat/jstat.min.js",
]
STYLES = ["fonts", "page", "controls", "figures", "tables", "card", "print"]


def read_assets() -> dict[str, Any]:
    # An import map of data: addresses lets the scripts be ordinary modules with no bundler.
    modules = {f"#{path.stem}": _script(path) for path in sorted(FOLDER.glob("scripts/*.js"))}
    start = modules.pop("#main")
    import_map = json.dumps({"imports": modules})
    return {
        "libraries": [_script(FOLDER / "vendor" / library) for library in LIBRARIES],
        "import_map": Markup(import_map),
        "import_map_hash": base64.b64encode(hashlib.sha256(import_map.encode()).digest()).decode(),
        "start": start,
        "styles": Markup("\n".join(_style(FOLDER / "styles" / f"{name}.css") for name in STYLES)),
        "licences": [
            path.read_text(encoding="utf-8") for path in sorted(FOLDER.glob("vendor/*/LICENSE"))
        ],
    }


def _data_address(path: Path, media_type: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(path.read_bytes()).decode()}"


def _script(path: Path) -> str:
    return _data_address(path, "text/javascript;charset=utf-8")


def _style(path: Path) -> str:
    return re.sub(
        r"\.\./vendor/\S+\.woff2",
        lambda font: _data_address(path.parent / font[0], "font/woff2"),
        path.read_text(encoding="utf-8"),
    )
