"""Each open data set: where it is, the terms it comes under, and what loads it."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePosixPath

from spotkick.fetch import statsbomb, tables, worldcup, wyscout
from spotkick.fetch.job import Job


@dataclass(frozen=True)
class DataSet:
    name: str
    summary: str
    # In the data folder.
    folder: str
    base_url: str
    checksums: dict[str, str]
    # It says what was done.
    load: Callable[[Job], str]
    terms: str

    def has(self, name: str) -> bool:
        """Whether a manifest's entry is one of its files, or lies in one of its subfolders."""
        folders = {PurePosixPath(own).parent for own in self.checksums if "/" in own}
        return name in self.checksums or PurePosixPath(name).parent in folders


WYSCOUT = DataSet(
    name="wyscout",
    summary="Wyscout's public data set: 658 kicks from seven competitions.",
    checksums=wyscout.CHECKSUMS,
    load=wyscout.fetch_wyscout,
    folder="wyscout",
    base_url="https://ndownloader.figshare.com/files",
    terms="""\
Wyscout's public match events: five European leagues in 2017/18, Euro 2016, the 2018 World Cup.
Licence: CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/). If you publish from it, credit
Pappalardo et al., Scientific Data 6, 236 (2019).
""",
)

STATSBOMB = DataSet(
    name="statsbomb",
    summary="StatsBomb's open data, at about 3 MB a match.\n\nA COMPETITION is a name or an id "
    "from --list. With none, fetches all: thousands of matches.",
    checksums={},
    load=statsbomb.fetch_statsbomb,
    folder="statsbomb",
    base_url="https://raw.githubusercontent.com/hudl/open-data/master/data",
    terms="""\
StatsBomb's open data. By using it you accept StatsBomb's user agreement, which forbids commercial
use and passing the data on. If you publish from it, name StatsBomb as the source and show its logo.
Read the agreement at https://github.com/hudl/open-data (LICENSE.pdf).
""",
)

WORLD_CUP = DataSet(
    name="worldcup2026",
    summary="The 2026 World Cup: 104 matches and 48 squads. States no licence.",
    checksums=worldcup.CHECKSUMS,
    load=worldcup.fetch_world_cup,
    folder="whoscored/INT-World Cup_2026",
    base_url=worldcup.EVENTS_URL,
    terms="""\
The 2026 World Cup's 104 matches (180 MB): Opta's events, which Noah Bair collected from WhoScored.
Its repository states no licence, so nobody has given you leave to reuse the data or pass it on.
Whether you may is yours to settle: see https://github.com/nlbair/wc2026-events.
If you publish from it, credit Opta, WhoScored and Noah Bair.
The squads are in the public domain (CC0), from https://github.com/openfootball/worldcup.json.
""",
)

BUNDESLIGA = DataSet(
    name="bundesliga",
    summary="4,599 Bundesliga kicks, 1963 to 2017.",
    checksums=tables.BUNDESLIGA_TABLE.checksums,
    load=tables.BUNDESLIGA_TABLE.fetch,
    folder="sheets",
    base_url="https://raw.githubusercontent.com/cran/footballpenaltiesBL/"
    "5a456258326c9cce905457be036fc2a150ea5305/data",
    terms="""\
The Bundesliga's penalties from 1963 to 2017, from the R package footballpenaltiesBL.
Licence: GPL-2 or GPL-3 (https://cran.r-project.org/package=footballpenaltiesBL). If you publish
from it, credit Geppert et al.
""",
)

TRANSFERMARKT = DataSet(
    name="transfermarkt",
    summary="62,357 European kicks, 2012 to 2023. States no licence.",
    checksums=tables.TRANSFERMARKT_TABLE.checksums,
    load=tables.TRANSFERMARKT_TABLE.fetch,
    folder="sheets",
    base_url="https://raw.githubusercontent.com/schochastics/penalties_are_tough/"
    "a8b49a2376f9ba1aeb7c64384ec48b492c248ba7/data",
    terms="""\
European penalties from 2012 to 2023, which Vollmer, Schoch and Brandes collected from Transfermarkt
for "Penalty shootouts are tough, but the alternating order is fair" (arXiv 2310.04797).
Its repository states no licence, so nobody has given you leave to reuse the data or pass it on.
Whether you may is yours to settle: see https://github.com/schochastics/penalties_are_tough.
If you publish from it, credit the authors and Transfermarkt.
""",
)

STARTER = (WORLD_CUP, TRANSFERMARKT, WYSCOUT)
