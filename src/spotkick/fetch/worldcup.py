"""The 2026 World Cup: a table of events a match, and the squads, from two repositories."""

from pathlib import Path, PurePosixPath

from spotkick.fetch import FetchError
from spotkick.fetch.checksums import has_checksum, read_manifest
from spotkick.fetch.job import Job

EVENTS_URL = (
    "https://raw.githubusercontent.com/nlbair/wc2026-events/"
    "4674e5c674a852a60def48456d5bbfec0627932a"
)
SQUADS_URL = (
    "https://raw.githubusercontent.com/openfootball/worldcup.json/"
    "aa2ac44b1d63444e96c2f6b559d012b4815f2a48/2026"
)
SQUADS = "worldcup.squads.json"
# By address under its repository's base.
CHECKSUMS = read_manifest(Path(__file__).with_name("worldcup2026.sha256"))


def fetch_world_cup(job: Job) -> str:
    """Installs nothing until all is downloaded."""
    matches = [x for x in job.checksums if PurePosixPath(x).match("data/raw/*.csv")]
    if SQUADS not in job.checksums or not matches:
        raise FetchError(f"The manifest must have checksums for {SQUADS} and data/raw/*.csv.")
    ready = []
    for address in job.downloader.progress.track([*matches, SQUADS], description="matches"):
        name, checksum = PurePosixPath(address).name, job.checksums[address]
        if not has_checksum(job.folder / name, checksum):
            # A mirror has both in one place.
            base = SQUADS_URL if (name, job.base_url) == (SQUADS, EVENTS_URL) else job.base_url
            job.downloader.download(f"{base}/{address}", job.downloads / name, checksum)
            ready.append(name)
    return job.install_keeping_old(ready)
