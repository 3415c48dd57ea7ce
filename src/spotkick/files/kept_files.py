"""What was made of data files when they were last read, so that a build reads only what changed."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from spotkick.files import archive

type Entries = dict[str, Any]


class KeptFiles:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._used: set[Path] = set()

    def get(
        self, key: str, read: Callable[[], Entries], still_holds: Callable[[], bool] = lambda: True
    ) -> Entries:
        """What is kept under `key`, or else what `read` gives, which is kept if the key holds."""
        self._used.add(file := self.folder / f"{key}.kept")
        if archive.holds(file):
            return archive.load(file)
        entries = read()
        if still_holds():
            with suppress(OSError):
                archive.store(file, entries)
        return entries

    def forget_the_rest(self) -> None:
        with suppress(OSError):
            for file in set(self.folder.iterdir()) - self._used:
                file.unlink()
