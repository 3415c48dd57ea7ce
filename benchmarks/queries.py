"""A ranking and every SQL function, with players given by name, which is slower than by id."""

import re
from pathlib import Path
from statistics import median
from time import perf_counter

import duckdb
import pandas as pd

REPEATS = 3
# Each query, and the model that it needs.
QUERIES = {
    "taker_rankings order by rank limit 20": "conversion",
    "leaderboard(min_kicks := 10, active := true)": "conversion",
    "leaderboard(since := 1900)": "conversion",
    "how_good(4, 4)": "conversion",
    "find_player($taker)": "conversion",
    "player_records($ours)": "conversion",
    "player_kicks($ours)": "conversion",
    "compare_takers($taker, $other_taker)": "conversion",
    "compare_keepers($keeper, $other_keeper)": "conversion",
    "matchup($taker, $keeper)": "conversion",
    "shootout_order($ours, $keeper, $other_keeper)": "conversion",
    "shootout_odds($ours, $keeper, $theirs, $other_keeper)": "conversion",
    "shootout_odds_from_chances([0.8, 0.7], [0.75, 0.75])": "conversion",
    "shootout_swaps($ours, $keeper, $theirs, $other_keeper, bench := $bench)": "conversion",
    "next_placement(3, 1, 0)": "placement",
    "dive_calls($theirs)": "placement",
    "aim_advice($keeper)": "placement",
    "who_steps_up($ours)": "choice",
    "likely_takers($ours)": "choice",
}


def time_queries(published: Path) -> pd.DataFrame:
    with duckdb.connect(published, read_only=True) as database:

        def men(query: str) -> list[str]:
            return database.sql(query).filter("population = 'men'").df().iloc[:, 0].tolist()

        fitted = men("select model, population from model_diagnostics where status = 'converged'")
        by_rank = """
            select player_name, population from {}_rankings
            semi join (from players where is_keeper = {}) using (player_id)
            order by rank
        """
        takers, keepers = men(by_rank.format("taker", False)), men(by_rank.format("keeper", True))
    players = {
        **{"taker": takers[0], "other_taker": takers[1]},
        **{"keeper": keepers[0], "other_keeper": keepers[1]},
        **{"ours": takers[:10], "theirs": takers[10:20], "bench": takers[20:32]},
    }

    def seconds(query: str) -> float:
        """On a connection of its own, so that nothing is warm but the disk."""
        arguments = {name: players[name] for name in re.findall(r"\$(\w+)", query)}
        started = perf_counter()
        with duckdb.connect(published, read_only=True) as database:
            database.execute(f"from {query}", arguments).fetchall()
        return perf_counter() - started

    rows = [
        (query, median(seconds(query) for _ in range(REPEATS)))
        for query, model in QUERIES.items()
        if model in fitted
    ]
    return pd.DataFrame(rows, columns=["query", "seconds"])
