"""Writes a file whole or not at all, so that a full disk or a kill leaves the last one intact."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """A hidden path to write to, which then takes the place of `path`. An OSError names `path`."""
    target = path.resolve()
    partial = target.with_name(f".{os.getpid()}-{target.name[-100:]}")
    try:
        if target.exists() and not target.is_file():  # such as a link to a device or a pipe
            yield target
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield partial
            if target.exists():
                shutil.copymode(target, partial)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error


def write_whole(path: Path, text: str) -> None:
    with written_whole(path) as partial:
        partial.write_text(text, encoding="utf-8", newline="\n")
