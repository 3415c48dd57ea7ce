"""Where each open data set is, and the terms it comes under."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Provider:
    name: str
    # In the data folder.
    folder: str
    base_url: str
    terms: str


WYSCOUT = Provider(
    name="wyscout",
    folder="wyscout",
    base_url="https://ndownloader.figshare.com/files",
    terms="""\
Wyscout's public match events: five European leagues in 2017/18, Euro 2016, the 2018 World Cup.
Licence: CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/). If you publish from it, credit
Pappalardo et al., Scientific Data 6, 236 (2019).
""",
)

STATSBOMB = Provider(
    name="statsbomb",
    folder="statsbomb",
    base_url="https://raw.githubusercontent.com/hudl/open-data/master/data",
    terms="""\
StatsBomb's open data. By using it you accept StatsBomb's user agreement, which forbids commercial
use and passing the data on. If you publish from it, name StatsBomb as the source and show its logo.
Read the agreement at https://github.com/hudl/open-data (LICENSE.pdf).
""",
)

WORLD_CUP = Provider(
    name="worldcup2026",
    folder="whoscored/INT-World Cup_2026",
    base_url="https://raw.githubusercontent.com/nlbair/wc2026-events/"
    "4674e5c674a852a60def48456d5bbfec0627932a",
    terms="""\
The 2026 World Cup's 104 matches (180 MB): Opta's events, which Noah Bair collected from WhoScored.
Its repository states no licence, so nobody has given you leave to reuse the data or pass it on.
Whether you may is yours to settle: see https://github.com/nlbair/wc2026-events.
If you publish from it, credit Opta, WhoScored and Noah Bair.
The squads are in the public domain (CC0), from https://github.com/openfootball/worldcup.json.
""",
)
WORLD_CUP_SQUADS_URL = (
    "https://raw.githubusercontent.com/openfootball/worldcup.json/"
    "aa2ac44b1d63444e96c2f6b559d012b4815f2a48/2026"
)

BUNDESLIGA = Provider(
    name="bundesliga",
    folder="sheets",
    base_url="https://raw.githubusercontent.com/cran/footballpenaltiesBL/"
    "5a456258326c9cce905457be036fc2a150ea5305/data",
    terms="""\
The Bundesliga's penalties from 1963 to 2017, from the R package footballpenaltiesBL.
Licence: GPL-2 or GPL-3 (https://cran.r-project.org/package=footballpenaltiesBL). If you publish
from it, credit Geppert et al.
""",
)

TRANSFERMARKT = Provider(
    name="transfermarkt",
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
