"""The data sets that never change, and so have checksums."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath

from spotkick.fetch import providers, tables, worldcup, wyscout
from spotkick.fetch.destination import Destination
from spotkick.fetch.download import Downloader


@dataclass(frozen=True)
class FixedSet:
    provider: providers.Provider
    summary: str
    checksums: dict[str, str]
    # It says what was done.
    fetch: Callable[[Destination, Downloader, dict[str, str]], str]

    def has(self, name: str) -> bool:
        """Whether a manifest's entry is one of its files, or lies in one of its subfolders."""
        folders = {PurePosixPath(own).parent for own in self.checksums if "/" in own}
        return name in self.checksums or PurePosixPath(name).parent in folders


def _of_table(provider: providers.Provider, summary: str, table: tables.Table) -> FixedSet:
    checksums = {table.download: table.checksum}
    return FixedSet(provider, summary, checksums, partial(tables.fetch_table, table))


STARTER = (
    FixedSet(
        providers.WORLD_CUP,
        "The 2026 World Cup: 104 matches and 48 squads. States no licence.",
        worldcup.CHECKSUMS,
        worldcup.fetch_world_cup,
    ),
    _of_table(
        providers.TRANSFERMARKT,
        "62,357 European kicks, 2012 to 2023. States no licence.",
        tables.TRANSFERMARKT_TABLE,
    ),
    FixedSet(
        providers.WYSCOUT,
        "Wyscout's public data set: 658 kicks from seven competitions.",
        wyscout.CHECKSUMS,
        wyscout.fetch_wyscout,
    ),
)
FIXED_SETS = (
    *STARTER,
    _of_table(
        providers.BUNDESLIGA, "4,599 Bundesliga kicks, 1963 to 2017.", tables.BUNDESLIGA_TABLE
    ),
)
