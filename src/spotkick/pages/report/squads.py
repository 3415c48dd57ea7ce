"""The squads that have a training log, and the words for a tell, which the plan uses too."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any

from spotkick.pages.report.published import Population, Row, sql_of


def read_squads(population: Population) -> list[dict[str, Any]]:
    tells = population.table("taker_tells", order="player_name, cue, tells_of desc, cue_value")
    return [
        _squad(team, list(members), tells)
        for team, members in groupby(population.rows(sql_of("squads")), lambda row: row["team"])
    ]


def _squad(team: str | None, members: list[Row], tells: list[Row]) -> dict[str, Any]:
    takers = [row for row in members if row["role"] == "taker"]
    ids = {row["player_id"] for row in takers}
    searched = [row for row in tells if row["player_id"] in ids]
    return {
        "team": team,
        "takers": takers,
        "keepers": [row for row in members if row["role"] == "keeper"],
        "cues": sorted({cue_words(row["cue"]) for row in searched}),
        "tells": [row for row in searched if row["is_clear"]],
    }


def cue_words(cue: str) -> str:
    return "run-up" if cue == "run_up" else cue.replace("_", " ")


def tell_words(tell: Mapping[str, Any], side: str) -> str:
    """A row of `taker_tells`. `side` is the words for its zone, as the reader sees it."""
    when = f"{cue_words(tell['cue']).capitalize()} {tell['cue_value']}"
    count = f"{tell['n_shown']} of {tell['n_kicks']}"
    if tell["tells_of"] == "scoring":
        return (
            f"{when}: scores {count}, otherwise {tell['n_other_shown']} of {tell['n_other_kicks']}"
        )
    return f"{when}: {count} {'down the middle' if tell['shot_zone'] == 'centre' else f'to {side}'}"
