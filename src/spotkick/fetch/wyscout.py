"""The public Wyscout data set: two zip archives and two JSON files on figshare."""

import re
import shutil
import zlib
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile

from spotkick.fetch.checksums import has_checksum
from spotkick.fetch.destination import Destination
from spotkick.fetch.download import Downloader
from spotkick.fetch.errors import FetchError

FIGSHARE_IDS = {
    "players.json": "15073721",
    "teams.json": "15073697",
    "matches.zip": "14464622",
    "events.zip": "14464685",
}
CHECKSUMS = {
    "players.json": "f28ddf6326281efeda6488b2169f5609",
    "teams.json": "1381ff9449f21105090729cf0e086b5b",
    "matches.zip": "51d80beb17480919f69a53a0152c2d71",
    "events.zip": "7c20e8647e7eda58d7838a0c7b1ec6ab",
}
COMPETITIONS = (
    *("England", "France", "Germany", "Italy", "Spain"),
    *("European_Championship", "World_Cup"),
)


def fetch_wyscout(
    destination: Destination, downloader: Downloader, checksums: dict[str, str]
) -> str:
    """Installs nothing until all is downloaded and unpacked, and says what was done."""
    if unlisted := [name for name in FIGSHARE_IDS if name not in checksums]:
        raise FetchError(f"The manifest has no checksum for {', '.join(unlisted)}.")

    ready = []
    for name, figshare_id in FIGSHARE_IDS.items():
        download = destination.downloads / name
        if download.suffix == ".zip":
            # An archive is kept, to check and mend its files without the network.
            if download.exists() or not _was_unzipped_by_hand(download.stem, destination):
                downloader.download(figshare_id, download, checksums[name])
                ready += _unpack_changed(download, destination)
        elif not has_checksum(destination.folder / name, checksums[name]):
            downloader.download(figshare_id, download, checksums[name])
            ready.append(name)

    for name in ready:
        destination.install_keeping_old(name, downloader.progress.console)
    if not ready:
        return f"{destination.folder} already holds the whole data set."
    return f"Files added to {destination.folder}: {len(ready)}."


def _was_unzipped_by_hand(kind: str, destination: Destination) -> bool:
    return all((destination.folder / f"{kind}_{name}.json").exists() for name in COMPETITIONS)


def _unpack_changed(path: Path, destination: Destination) -> list[str]:
    """Unpacks beside the archive whatever is not installed as it stands there."""
    wanted = re.compile(rf"{path.stem}_\w+\.json")
    try:
        with ZipFile(path) as archive:
            by_name = {PurePosixPath(member.filename).name: member for member in archive.infolist()}
            members = {name: member for name, member in by_name.items() if wanted.fullmatch(name)}
            if not members:
                raise FetchError(f"{path.name} holds no {path.stem}_*.json files.")
            changed = [
                name
                for name, member in members.items()
                if _crc(destination.folder / name) != member.CRC
            ]
            for name in changed:
                with archive.open(members[name]) as source, path.with_name(name).open("wb") as file:
                    shutil.copyfileobj(source, file)
    except (BadZipFile, zlib.error) as error:
        raise FetchError(
            f"{path.name} has the right checksum but will not unzip: {error}."
        ) from error
    return changed


def _crc(path: Path) -> int | None:
    if not path.exists():
        return None
    crc = 0
    with path.open("rb") as file:
        while chunk := file.read(1024 * 1024):
            crc = zlib.crc32(chunk, crc)
    return crc
