"""One data set on its way into the data folder, by way of a hidden folder that builds skip."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from spotkick.fetch import FetchError
from spotkick.fetch.checksums import has_checksum
from spotkick.fetch.download import Downloader


@dataclass(frozen=True)
class Job:
    folder: Path
    downloads: Path
    base_url: str
    checksums: dict[str, str]
    downloader: Downloader

    @contextmanager
    def claimed(self) -> Iterator[None]:
        try:
            self.downloads.mkdir(parents=True, exist_ok=True)
            with FileLock(self.downloads / "lock", blocking=False):
                yield
        except Timeout as error:
            raise FetchError(f"Another fetch is already filling {self.folder}.") from error
        except OSError as error:
            place = error.filename or self.folder
            raise FetchError(f"Cannot write {place}: {error.strerror}.") from error

    def say(self, line: str) -> None:
        self.downloader.progress.console.print(line)

    def require_checksums(self, names: Iterable[str]) -> None:
        if unlisted := [name for name in names if name not in self.checksums]:
            raise FetchError(f"The manifest has no checksum for {', '.join(unlisted)}.")

    def download(self, name: str, address: str | None = None) -> Path:
        url = f"{self.base_url}/{address or name}"
        self.downloader.download(url, self.downloads / name, self.checksums.get(name))
        return self.downloads / name

    def is_installed(self, name: str) -> bool:
        path = self.folder / name
        return has_checksum(path, self.checksums[name]) if name in self.checksums else path.exists()

    def install(self, name: str) -> None:
        """A rename within the data folder is all or nothing."""
        _move(self.downloads / name, self.folder / name)

    def install_keeping_old(self, names: list[str]) -> str:
        """For files that may be there with someone's own edits in them. Says what was done."""
        for name in names:
            if (self.folder / name).exists():
                _move(self.folder / name, kept := self.downloads / "replaced" / name)
                self.say(f"{name} differed from the original. The old one is now {kept}.")
            self.install(name)
        if not names:
            return f"{self.folder} already holds the whole data set."
        return f"Files added to {self.folder}: {len(names)}."


def _move(file: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    file.replace(target)
