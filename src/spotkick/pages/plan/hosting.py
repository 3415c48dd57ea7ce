"""The live page as a folder for any static host, which is how an iPhone can run it."""

import re
import secrets
from collections.abc import Callable
from pathlib import Path

WORKER = Path(__file__).with_name("offline_worker.js")
_ADDRESS = re.compile("[0-9a-f]{32}")


def site_files(folder: Path, page_at: Callable[[str], str]) -> dict[Path, str]:
    """The page first. Its name cannot be guessed, and stays the same when it is planned again."""
    names = sorted(path.stem for path in folder.glob("*.html") if _ADDRESS.fullmatch(path.stem))
    address = names[0] if names else secrets.token_hex(16)
    return {
        folder / f"{address}.html": page_at(address),
        folder / f"{address}.js": WORKER.read_text(encoding="utf-8"),
        # Without one, some hosts list the folder.
        folder / "index.html": "<!doctype html><title>Nothing here</title>\n",
    }
