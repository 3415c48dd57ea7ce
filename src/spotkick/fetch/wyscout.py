"""The public Wyscout data set: two zip archives and two JSON files on figshare."""

import re
import shutil
import zlib
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile

from spotkick.fetch import FetchError
from spotkick.fetch.job import Job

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


def fetch_wyscout(job: Job) -> str:
    """Installs nothing until all is downloaded and unpacked."""
    job.require_checksums(FIGSHARE_IDS)
    ready = []
    for name, figshare_id in FIGSHARE_IDS.items():
        if name.endswith(".zip"):
            unpacked = (job.folder / name.replace(".zip", f"_{x}.json") for x in COMPETITIONS)
            # An archive is kept, to check and mend its files without the network. With none, the
            # files may have been unzipped by hand.
            if (job.downloads / name).exists() or not all(map(Path.exists, unpacked)):
                ready += _unpack_changed(job.download(name, figshare_id), job.folder)
        elif not job.is_installed(name):
            ready.append(job.download(name, figshare_id).name)
    return job.install_keeping_old(ready)


def _unpack_changed(path: Path, folder: Path) -> list[str]:
    """Unpacks beside the archive whatever is not installed as it stands there."""
    wanted = re.compile(rf"{path.stem}_\w+\.json")
    try:
        with ZipFile(path) as archive:
            by_name = {PurePosixPath(member.filename).name: member for member in archive.infolist()}
            members = {name: member for name, member in by_name.items() if wanted.fullmatch(name)}
            if not members:
                raise FetchError(f"{path.name} holds no {path.stem}_*.json files.")
            changed = [name for name in members if _crc(folder / name) != members[name].CRC]
            for name in changed:
                with archive.open(members[name]) as source, path.with_name(name).open("wb") as file:
                    shutil.copyfileobj(source, file)
    except (BadZipFile, zlib.error) as error:
        raise FetchError(
            f"{path.name} has the right checksum but will not unzip: {error}."
        ) from error
    return changed


def _crc(path: Path) -> int | None:
    return zlib.crc32(path.read_bytes()) if path.exists() else None
