"""The data that the page's scripts draw: players, rankings, kicks, the goal and draws."""

from collections import defaultdict
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
from scipy.special import expit

from spotkick.report import packing
from spotkick.report.published import Population, sql_of
from spotkick.report.rankings import RANKINGS, Ranking

Columns = dict[str, list[Any]]


@dataclass(frozen=True)
class Room:
    """The most that a page holds. At these limits it is about 13 MB."""

    players: int = 20_000
    kicks: int = 40_000
    # Takers and keepers whose every draw is there, for the head to head.
    rivals: int = 8_500


@dataclass(frozen=True)
class Payload:
    data: str
    draws: str
    held: Room


def needed_room(population: Population) -> Room:
    return Room(**population.rows(sql_of("needed_room"))[0])


def share_room(room: Room, needs: list[Room]) -> list[Room]:
    """Equal shares of `room`, with what a small population leaves going to the larger."""
    shares: list[dict[str, int]] = [{} for _ in needs]
    for kind, left in asdict(room).items():
        by_size = sorted((getattr(need, kind), place) for place, need in enumerate(needs))
        for served, (need, place) in enumerate(by_size):
            shares[place][kind] = min(need, left // (len(needs) - served))
            left -= shares[place][kind]
    return [Room(**share) for share in shares]


def make_payload(population: Population, room: Room) -> Payload:
    population.run(sql_of("page_players"), room=room.players)
    players = population.columns(sql_of("players"))
    kicks = population.columns(sql_of("kicks"), room=room.kicks)
    rivals, draws = _rivals(population, room.rivals)
    data = {
        "players": players,
        "kicks": kicks,
        "rivals": rivals,
        "rankings": [
            asdict(ranking)
            | {"good_sign": ranking.good_sign, "rows": _ranking_rows(population, ranking)}
            for ranking in RANKINGS
        ],
        "placements": population.columns(sql_of("placements")),
        "goal": population.rows(sql_of("goal")),
        "draws": {
            model: {
                name: values.round(5).tolist()
                for name, values in sorted(population.parameter_draws(model).items())
            }
            for model in ("conversion", "placement", "selection")
        },
    }
    held = Room(len(players["id"]), len(kicks["outcome"]), len(rivals["player"]))
    return Payload(packing.packed_json(data), packing.packed(draws), held)


def _ranking_rows(population: Population, ranking: Ranking) -> Columns:
    intercept = population.parameter_draws(ranking.model).get("intercept")
    rows: Columns = defaultdict(list)
    if intercept is None:
        return rows
    for batch, effects in population.batches_of_draws(
        sql_of("ranking"), ranking=ranking.table, model=ranking.model, role=ranking.role
    ):
        for name, values in batch.drop_columns("draws").to_pydict().items():
            rows[name] += values
        added = expit(intercept + effects) - expit(intercept)
        bounds = np.array(batch["lower"]), np.array(batch["upper"])
        rows["density"] += packing.densities(added, *bounds)
    return rows


def _rivals(population: Population, room: int) -> tuple[Columns, bytes]:
    rivals: Columns = {"player": [], "role": [], "start": [], "step": []}
    draws = bytearray()
    for batch, effects in population.batches_of_draws(sql_of("rivals"), room=room):
        start, step, steps = packing.quantised(effects)
        rivals["player"] += batch["player"].to_pylist()
        rivals["role"] += batch["role"].to_pylist()
        rivals["start"] += start.round(5).tolist()
        rivals["step"] += step.round(7).tolist()
        draws += steps
    return rivals, bytes(draws)
