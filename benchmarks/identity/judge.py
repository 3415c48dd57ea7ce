"""Deals records whose ids are known into sheets, builds `kicks` from them, and scores the pairs."""

import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import pandas as pd
from scipy.stats import binomtest

from benchmarks.identity import dealing, hidden_ids, pairs
from benchmarks.identity.hidden_ids import Sheets
from benchmarks.measure import PROJECT, measure

# Those below 100 were used to tune.
SEEDS = range(100, 112)
BUILD = """
import sys, pathlib, support.models
kicks = support.models.sheet_models(pathlib.Path(sys.argv[1])).frame("kicks")
kicks.to_parquet("kicks.parquet")
"""


class Builder:
    """Builds `kicks` as its own tests do, without dbt."""

    def __init__(self, scratch: Path) -> None:
        self._folders = (scratch / str(n) for n in count())

    def kicks(self, sheets: Sheets) -> pd.DataFrame:
        folder = next(self._folders)
        for name, content in pairs.as_files(sheets).items():
            (folder / "sheets" / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / "sheets" / name).write_bytes(content)
        path = PROJECT / "tests/python"
        measure([sys.executable, "-c", BUILD, folder], folder / "log", cwd=folder, PYTHONPATH=path)
        return pd.read_parquet(folder / "kicks.parquet")


def run(build: Path, sofascore: Path, scratch: Path) -> pd.DataFrame:
    builder = Builder(scratch / "judged")
    return pd.DataFrame([*of_kicks(builder, build), *of_players(builder, build, sofascore)])


def of_kicks(builder: Builder, build: Path) -> Iterator[dict[str, object]]:
    # The two feeds have no match in common.
    real = hidden_ids.read(build, hidden_ids.FEED_KICKS).query("source != 'statsbomb'")
    real = real.astype({"minute": "Int64"})
    for name, seeds in (("simulated league", SEEDS), ("two feeds", SEEDS[:4])):
        for kept in dealing.KEPT:
            total = pairs.Score(0, 0, 0)
            for seed in seeds:
                kicks = real if name == "two feeds" else dealing.league_kicks(seed)
                sheets = dealing.deal(kicks, seed, kept, overlapping=seed % 6 != 5)
                total += pairs.score_kicks(sheets, builder.kicks(sheets))
            yield _row(f"{name}, with {kept}", total)


def of_players(builder: Builder, build: Path, sofascore: Path) -> Iterator[dict[str, object]]:
    totals: dict[str, pairs.Score] = defaultdict(lambda: pairs.Score(0, 0, 0))
    for name, sheets in hidden_ids.trials(build, sofascore).items():
        items = pairs.player_items(sheets, builder.kicks(sheets))
        is_held_out = hidden_ids.is_held_out(items)
        has_namesake = items.groupby("name")["truth"].transform("nunique") > 1
        is_one_word = ~items["name"].str.contains(" ")
        for group, among in {
            name.partition(":")[0]: is_held_out,
            "all": is_held_out,
            "one-word names": is_held_out & is_one_word,
            "namesakes": is_held_out & has_namesake,
        }.items():
            totals[group] += pairs.score(items, among)
    yield from (_row(name, total) for name, total in totals.items())


def _row(name: str, score: pairs.Score) -> dict[str, object]:
    def share(of: int) -> str:
        test = binomtest(score.n_right, of)
        ends = test.proportion_ci(method="wilson")
        return f"{test.statistic:.1%} ({100 * ends.low:.1f} to {100 * ends.high:.1f})"

    counts = {"Trial": name, "True pairs": f"{score.n_true:,}"}
    return counts | {"Precision": share(score.n_made), "Recall": share(score.n_true)}
