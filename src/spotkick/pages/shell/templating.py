"""The Jinja environment of every page. Whatever a template prints is escaped."""

import base64
import hashlib
import json
from pathlib import Path
from typing import Any

import jinja2

from spotkick.pages.shell.formats import FILTERS, OUTCOMES, PRONOUNS

SHELL = Path(__file__).parent
MEDIA_TYPES = {".js": "text/javascript;charset=utf-8", ".woff2": "font/woff2"}


def environment(folder: Path, **names: Any) -> jinja2.Environment:
    """Finds files in a page's folder and then in the shell's. Every template sees `names`."""
    searched = [own / part for own in (folder, SHELL) for part in ("templates", "styles")]
    made = jinja2.Environment(
        loader=jinja2.FileSystemLoader(searched),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    # An import map of data: addresses lets the scripts be ordinary modules with no bundler.
    scripts = [path for own in (SHELL, folder) for path in sorted(own.glob("scripts/*.js"))]
    modules = {f"#{path.stem}": _data_address(path) for path in scripts}
    made.globals.update(names, start=modules.pop("#main"), modules=modules)
    made.globals.update(OUTCOMES=OUTCOMES, PRONOUNS=PRONOUNS, FOLDER=folder, SHELL=SHELL)
    made.filters |= FILTERS | {"data_address": _data_address, "sha256": _sha256}
    made.policies |= {"json.dumps_function": as_json, "json.dumps_kwargs": {}}
    return made


def as_json(content: object, **options: Any) -> str:
    """A row, or any other object, is written as its fields, and a date as text."""
    return json.dumps(
        content, default=lambda x: vars(x) if hasattr(x, "__dict__") else str(x), **options
    )


def _data_address(path: Path) -> str:
    return f"data:{MEDIA_TYPES[path.suffix]};base64,{base64.b64encode(path.read_bytes()).decode()}"


def _sha256(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
