"""A provider's folder in the data folder, and the hidden one where its downloads are made."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout
from rich.console import Console

from spotkick.fetch.errors import FetchError
from spotkick.fetch.providers import Provider


@dataclass(frozen=True)
class Destination:
    """The build skips hidden folders, and a rename within the data folder is all or nothing."""

    folder: Path
    downloads: Path

    def install(self, name: str) -> None:
        """Moves a finished download to where the build reads it."""
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.downloads / name).replace(self.folder / name)

    def install_keeping_old(self, name: str, console: Console) -> None:
        """As `install`, for a file that may be there with someone's own edits in it."""
        if (self.folder / name).exists():
            kept = self.downloads / "replaced" / name
            kept.parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).replace(kept)
            console.print(f"{name} differed from the original. The old one is now {kept}.")
        self.install(name)


@contextmanager
def claim_destination(data: Path, provider: Provider) -> Iterator[Destination]:
    destination = Destination(data / provider.folder, data / ".downloads" / provider.name)
    try:
        destination.downloads.mkdir(parents=True, exist_ok=True)
        with FileLock(destination.downloads / "lock", blocking=False):
            yield destination
    except Timeout as error:
        raise FetchError(f"Another fetch is already filling {destination.folder}.") from error
    except OSError as error:
        raise FetchError(f"Cannot write {error.filename or data}: {error.strerror}.") from error
