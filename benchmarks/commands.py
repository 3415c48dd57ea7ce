"""Each command and SQL function, on a small and a large simulated league with every column."""

import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter

import duckdb
import pandas as pd

from benchmarks.measure import measure
from spotkick.simulate import Size, simulate_league

SIZES = [Size(kicks=1_000, divisions=2, seasons=3), Size(kicks=100_000, divisions=100, seasons=6)]
SEED = 404
REPEATS = 3
# Players are given by name, which is slower than by id.
CALLS = [
    "aim_advice($keeper)",
    "compare_keepers($keeper, $other_keeper)",
    "compare_takers($taker, $other_taker)",
    "dive_calls($theirs)",
    "draft_squads($teams)",
    "find_player($taker)",
    "how_good(4, 4)",
    "leaderboard(min_kicks:=10)",
    "leaderboard(min_kicks:=2)",
    "leaderboard(since:=1900)",
    "likely_takers($ours)",
    "matchup($taker, $keeper)",
    "next_placement(3, 1, 0)",
    "player_kicks($ours)",
    "player_records($ours)",
    "read_names($ours)",
    "shootout_draws($ours, [$keeper])",
    "shootout_odds($ours, $keeper, $theirs, $other_keeper)",
    "shootout_odds_from_chances([0.8, 0.7], [0.75])",
    "shootout_order($ours, $keeper, $other_keeper)",
    "shootout_swaps($ours, $keeper, $theirs, $other_keeper, bench := $bench)",
    "who_steps_up($ours)",
]


def run(scratch: Path) -> pd.DataFrame:
    seconds = {f"{size.kicks:,} kicks": dict(_timings(size, scratch / "league")) for size in SIZES}
    return pd.DataFrame(seconds).round(2).reset_index(names="Seconds")


def _timings(size: Size, folder: Path) -> Iterator[tuple[str, float]]:
    def command(*arguments: str) -> tuple[str, float]:
        whole = [sys.executable, "-m", "spotkick", *arguments]
        timing = measure(whole, folder / "log", folder, SPOTKICK_DATA="", SPOTKICK_WAREHOUSE="")
        return f"`spotkick {arguments[0]}`", round(timing.seconds, 1)

    shutil.rmtree(folder, ignore_errors=True)
    simulate_league(size, SEED).write_sheet(folder / "league.csv")
    yield from (command("add", "league.csv"), command("check"), command("build"), command("report"))
    published = folder / "warehouse/spotkick.duckdb"
    names = _names(published)
    yield command("plan", "--us", names["teams"][0], "--them", names["teams"][1])
    for call in CALLS:
        given = {name: names[name] for name in re.findall(r"\$(\w+)", call)}
        label = call if call.startswith("leaderboard") else call.partition("(")[0]
        yield f"`{label}`", median(_seconds(published, call, given) for _ in range(REPEATS))


def _names(published: Path) -> dict:
    def column(query: str) -> list[str]:
        return [value for value, *_ in database.sql(query).fetchall()]

    by_rank = """
        select player_name from {}_rankings
        semi join (from players where is_keeper = {}) using (player_id) order by rank
    """
    with duckdb.connect(published, read_only=True) as database:
        takers, keepers = (column(by_rank.format(*x)) for x in [("taker", 0), ("keeper", 1)])
        teams = column("select distinct team from squads order by team limit 2")
    return {
        **{"taker": takers[0], "other_taker": takers[1], "teams": teams},
        **{"keeper": keepers[0], "other_keeper": keepers[1]},
        **{"ours": takers[:10], "theirs": takers[10:20], "bench": takers[20:32]},
    }


def _seconds(published: Path, call: str, arguments: dict) -> float:
    """On a connection of its own, so that nothing is warm but the disk."""
    started = perf_counter()
    with duckdb.connect(published, read_only=True) as database:
        database.execute(f"from {call}", arguments).fetchall()
    return perf_counter() - started
