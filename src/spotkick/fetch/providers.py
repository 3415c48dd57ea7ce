"""Where each open data set is, and the terms it comes under."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Provider:
    folder: str
    base_url: str
    terms: str


WYSCOUT = Provider(
    folder="wyscout",
    base_url="https://ndownloader.figshare.com/files",
    terms="""\
Wyscout's public match events: five European leagues in 2017/18, Euro 2016, the 2018 World Cup.
Licence: CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/). If you publish from it, credit
Pappalardo et al., Scientific Data 6, 236 (2019).
""",
)

STATSBOMB = Provider(
    folder="statsbomb",
    base_url="https://raw.githubusercontent.com/statsbomb/open-data/master/data",
    terms="""\
StatsBomb's open data. By using it you accept StatsBomb's user agreement, which forbids commercial
use and passing the data on. If you publish from it, name StatsBomb as the source and show its logo.
Read the agreement at https://github.com/statsbomb/open-data (LICENSE.pdf).
""",
)
