"""The styles, scripts, fonts and licences that a page carries with it."""

import base64
import hashlib
import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from markupsafe import Markup

FOLDER = Path(__file__).parent
FONTS = ["sans", "serif"]


def read_assets(
    styles: Sequence[Path], scripts: Sequence[Path] = (), libraries: Sequence[str] = ()
) -> dict[str, Any]:
    """What templates/base.html embeds. The script called main starts the page."""
    # An import map of data: addresses lets the scripts be ordinary modules with no bundler.
    modules = {f"#{path.stem}": script_address(path) for path in scripts}
    start = modules.pop("#main", None)
    import_map = json.dumps({"imports": modules})
    vendors = sorted({*FONTS, *(Path(library).parent.name for library in libraries)})
    return {
        "libraries": [script_address(FOLDER / "vendor" / library) for library in libraries],
        "import_map": Markup(import_map),
        "import_map_hash": base64.b64encode(hashlib.sha256(import_map.encode()).digest()).decode(),
        "start": start,
        "styles": Markup("\n".join(map(_style, styles))),
        "licences": [
            (FOLDER / "vendor" / vendor / "LICENSE").read_text(encoding="utf-8")
            for vendor in vendors
        ],
    }


def styles_in(folder: Path, *names: str) -> list[Path]:
    return [folder / "styles" / f"{name}.css" for name in names]


def _data_address(path: Path, media_type: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(path.read_bytes()).decode()}"


def script_address(path: Path) -> str:
    return _data_address(path, "text/javascript;charset=utf-8")


def _style(path: Path) -> str:
    return re.sub(
        r"\.\./vendor/\S+\.woff2",
        lambda font: _data_address(path.parent / font[0], "font/woff2"),
        path.read_text(encoding="utf-8"),
    )
