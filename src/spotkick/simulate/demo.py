"""The demo league. `python -m spotkick.simulate.demo seeds` writes its dbt seeds again."""

import sys
from pathlib import Path

import pandas as pd

from spotkick.files.whole_file import write_whole
from spotkick.simulate.league import League, simulate_league
from spotkick.simulate.settings import Size, Truth

MEN = Size(kicks=2_400, divisions=2, seasons=8)
WOMEN = Size(kicks=1_000, divisions=2, seasons=8, clubs_per_division=12)


def simulate_demo() -> League:
    """Both populations, with the true skills that the seeds leave out."""
    truth = Truth()
    leagues = [simulate_league(MEN, 1, truth, "men"), simulate_league(WOMEN, 2, truth, "women")]
    return League(
        kicks=pd.concat([league.kicks for league in leagues], ignore_index=True),
        players=pd.concat([league.players for league in leagues], ignore_index=True),
        truth=truth,
    )


def write_seeds(folder: Path) -> None:
    demo = simulate_demo()
    kicks = demo.kicks.drop(columns="goal_probability")
    kicks.insert(0, "kick", kicks.index + 1)
    players = demo.players[["player_id", "player_name"]]
    for name, table in {"demo_kicks": kicks, "demo_players": players}.items():
        write_whole(folder / f"{name}.csv", table.to_csv(index=False, lineterminator="\n"))


if __name__ == "__main__":
    write_seeds(Path(sys.argv[1]))
