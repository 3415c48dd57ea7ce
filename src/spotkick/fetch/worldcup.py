"""The 2026 World Cup: a table of events a match, and the squads, from two repositories."""

from pathlib import Path, PurePosixPath

from spotkick.fetch.checksums import has_checksum, read_manifest
from spotkick.fetch.destination import Destination
from spotkick.fetch.download import Downloader
from spotkick.fetch.errors import FetchError
from spotkick.fetch.providers import WORLD_CUP, WORLD_CUP_SQUADS_URL

SQUADS = "worldcup.squads.json"
# By address under its repository's base.
CHECKSUMS = read_manifest(Path(__file__).with_name("worldcup2026.sha256"))


def fetch_world_cup(
    destination: Destination, downloader: Downloader, checksums: dict[str, str]
) -> str:
    """Installs nothing until all is downloaded, and says what was done."""
    addresses = {
        PurePosixPath(address).name: address
        for address in checksums
        if address == SQUADS or PurePosixPath(address).match("data/raw/*.csv")
    }
    if SQUADS not in addresses or len(addresses) == 1:
        raise FetchError(f"The manifest must have checksums for {SQUADS} and data/raw/*.csv.")
    wanted = {
        name: address
        for name, address in addresses.items()
        if not has_checksum(destination.folder / name, checksums[address])
    }
    if not wanted:
        return f"{destination.folder} already holds the whole tournament."
    is_mirror = downloader.base_url != WORLD_CUP.base_url
    for name, address in downloader.progress.track(wanted.items(), description="matches"):
        base_url = WORLD_CUP_SQUADS_URL if name == SQUADS and not is_mirror else None
        downloader.download(address, destination.downloads / name, checksums[address], base_url)
    for name in wanted:
        destination.install_keeping_old(name, downloader.progress.console)
    return f"Files added to {destination.folder}: {len(wanted)}."
