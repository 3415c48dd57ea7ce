"""Deals kicks whose ids are known into sheets as untidy as those that people hold."""

from functools import cache

import numpy as np
import pandas as pd

from spotkick.simulate import Size, simulate_league

# What every sheet of a deal keeps, beside the taker and the outcome.
KEPT = {
    "dates": ["date"],
    "pairings": ["competition", "season", "team", "opponent", "minute"],
    "neither": ["keeper"],
}
OPTIONAL = {
    "dates": ["season", "competition", "team", "opponent", "keeper", "minute", "foot", "match"],
    "pairings": ["keeper", "foot", "dive_zone"],
    "neither": ["season", "minute", "foot", "dive_zone"],
}
TRUTHS = ["true_kick", "true_twins", "true_taker", "true_keeper"]


@cache
def league_kicks(seed: int) -> pd.DataFrame:
    size = Size(kicks=400, divisions=1 + seed % 2, seasons=1 + seed // 2 % 2, shootout_share=0.2)
    kicks = simulate_league(size, seed).kicks
    return kicks.rename(columns={"taker_id": "true_taker", "keeper_id": "true_keeper"})


def deal(
    kicks: pd.DataFrame, seed: int, kept: str, *, overlapping: bool = True
) -> dict[str, pd.DataFrame]:
    """Sheets by file name."""
    rng = np.random.default_rng(seed)
    twins = kicks.groupby(["match", "true_taker", "kick_type"]).ngroup()
    kicks = kicks.assign(true_kick=range(len(kicks)), true_twins=twins)
    sheets = {}
    for number, held in enumerate(_shares(kicks, rng, overlapping)):
        optional = [column for column in OPTIONAL[kept] if rng.random() < 0.6]
        columns = ["taker", "outcome", "kick_type", *KEPT[kept], *optional, *TRUTHS]
        sheet = _spoil(kicks[held], rng)
        if rng.random() < 0.5:
            sheet = (
                sheet.sort_values("taker")
                if rng.random() < 0.5
                else sheet.sample(frac=1, random_state=rng)
            )
        if rng.random() < 0.3:
            weeks = pd.to_datetime(sheet["date"]).dt.strftime("%G-%V")
            sheets |= {f"{number}/{week}.csv": rows[columns] for week, rows in sheet.groupby(weeks)}
        else:
            sheets[f"{number}.csv"] = sheet[columns]
    return sheets


def _shares(kicks: pd.DataFrame, rng: np.random.Generator, overlapping: bool) -> list[np.ndarray]:
    """Which kicks each of two or three sources holds: whole matches, by lot or by date."""
    n_sources = rng.integers(2, 4)
    match = pd.factorize(kicks["match"])[0]
    place = match if rng.random() < 0.5 else rng.permutation(match.max() + 1)[match]
    place = place / (match.max() + 1)
    if not overlapping:
        return [(place * n_sources).astype(int) == source for source in range(n_sources)]
    return [
        (place >= rng.choice([0, 0.2, 0.4])) & (place < rng.choice([0.7, 0.9, 1]))
        for _ in range(n_sources)
    ]


def _spoil(kicks: pd.DataFrame, rng: np.random.Generator) -> pd.DataFrame:
    """Misspells some names, and gets some outcomes wrong."""
    kicks = kicks.copy()
    for role in ("taker", "keeper"):
        slipped = rng.random(len(kicks)) < 0.03
        kicks.loc[slipped, role] = [_misspell(name, rng) for name in kicks.loc[slipped, role]]
    wrong = rng.random(len(kicks)) < 0.01
    kicks.loc[wrong, "outcome"] = np.where(kicks.loc[wrong, "outcome"] == "goal", "saved", "goal")
    return kicks


def _misspell(name: str, rng: np.random.Generator) -> str:
    at = rng.integers(1, len(name) - 1)
    slips = ["", name[at] * 2, "x"]
    return name if name[at] == " " else name[:at] + rng.choice(slips) + name[at + 1 :]
