"""Whole builds of simulated clubs, with their published tables set against the truth."""

import sys
from pathlib import Path

import duckdb
import pandas as pd

from benchmarks.measure import measure
from spotkick.simulate.club import Club, simulate_club

N_CLUBS = 20


def run(scratch: Path) -> pd.DataFrame:
    """Means over the clubs with nothing planted, and over as many with a rise and a tell."""
    rows = []
    for seed in range(2 * N_CLUBS):
        club = simulate_club(seed, is_planted=seed >= N_CLUBS)
        _build(club, scratch / "club")
        with duckdb.connect(scratch / "club/spotkick.duckdb", read_only=True) as published:
            rows.append({"planted": bool(club.riser), **_judged(club, published)})
    clubs = pd.DataFrame(rows).astype(float).groupby("planted")
    cells = (100 * clubs.mean()).map("{:.1f}".format) + (100 * clubs.sem()).map(" ± {:.1f}".format)
    return cells.set_axis(["Nothing planted", "A rise and a tell"]).T.reset_index(names="In 100")


def _build(club: Club, folder: Path) -> None:
    sheets = folder / "data/sheets"
    sheets.mkdir(parents=True, exist_ok=True)
    club.log.to_csv(sheets / "training.csv", index=False)
    (sheets / "training.yml").write_text("cues: [drill]\n")
    command = [Path(sys.executable).with_name("spotkick"), "build"]
    paths = {"SPOTKICK_DATA": sheets.parent, "SPOTKICK_WAREHOUSE": folder}
    measure(command, folder / "build.log", **paths)


def _judged(club: Club, published: duckdb.DuckDBPyConnection) -> dict[str, float]:
    def takers(table: str) -> pd.DataFrame:
        return published.sql(f"from {table}").df().set_index("player_name")

    today, change = club.truth["last"], club.truth["last"] - club.truth["first"]
    ranked, form = takers("taker_rankings"), takers("player_form")
    squad = takers("training_squads").reindex(today.index)
    tells, own_form = takers("taker_tells where is_clear"), form.reindex(today.index)
    fives = {"ours": -ranked["rank"], "raw rate": ranked["observed_rate"], "true best": today}
    is_told = (tells.index == club.teller) & (tells["cue"] == "run_up")
    others = form.loc[form.index != club.riser, "verdict"]
    return {
        **{
            f"five's edge, {name}": today[merit.nlargest(5).index].mean() - today.mean()
            for name, merit in fives.items()
        },
        "chances covered": today.between(squad["lower"], squad["upper"]).mean(),
        "changes covered": change.between(own_form["lower"], own_form["upper"]).mean(),
        "rise found": "improving" in form["verdict"].get(club.riser, ""),
        "rise found firmly": form["verdict"].get(club.riser) == "improving",
        "tell found": is_told.any(),
        "a false tell": (~is_told).any(),
        "a false firm change": others.isin(["improving", "slipping"]).any(),
        "a false perhaps": others.str.startswith("perhaps").any(),
    }
