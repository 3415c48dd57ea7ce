"""The data that the page's scripts draw: players, rankings, kicks, the goal and draws."""

from collections import defaultdict
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
from scipy.special import expit, ndtri

from spotkick.pages.report import packing
from spotkick.pages.report.published import Population, sql_of
from spotkick.pages.report.rankings import RANKINGS, Ranking

Columns = dict[str, list[Any]]

# Those whose draws the scripts use.
PARAMETERS = {
    "conversion": [
        *("intercept", "taker_sd", "keeper_sd"),
        *("shootout_term", "shootout_carry", "experience_term"),
    ],
    "wrong_way": ["taker_sd", "keeper_sd"],
    "placement": ["phi", "non_dominant_logit", "centre_logit", "habit_share", "habit_phi"],
    "selection": ["rho"],
}
SHOOTOUTS = """
    select * exclude (population, shootout, season_year) replace (match_date::varchar as match_date)
    from page_shootouts where population = $population order by shootout
"""


@dataclass(frozen=True)
class Room:
    """The most that a page holds."""

    players: int = 45_000
    kicks: int = 200_000
    # Places in the rankings whose every draw is there.
    rivals: int = 4_200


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
    population.run(sql_of("page_players"), players=room.players, kicks=room.kicks)
    population.run(sql_of("drawn"), room=room.rivals)
    population.run(sql_of("shootouts"))
    players = population.columns(sql_of("players"))
    kicks = population.columns(sql_of("kicks"))
    rankings, drawn = zip(*(_ranking(population, ranking) for ranking in RANKINGS), strict=True)
    draws = np.concatenate([np.empty(0, "<i2"), *(rows.ravel() for each in drawn for rows in each)])
    tables = {
        "players": players,
        "kicks": kicks,
        "spells": population.columns(sql_of("spells")),
        "teams": population.columns(sql_of("names"), kind="team"),
        "competitions": population.columns(sql_of("names"), kind="competition"),
        "shootouts": population.columns(SHOOTOUTS),
        "placements": population.columns(sql_of("placements")),
    }
    data = {name: packing.as_table(columns) for name, columns in tables.items()} | {
        "carries": population.rows(sql_of("carries")),
        "priors": population.rows(sql_of("spread_priors")),
        "levels": population.table("posterior.season_levels"),
        "rankings": rankings,
        "goal": population.rows(sql_of("goal")),
        "draws": {model: _parameters(population, model) for model in PARAMETERS},
    }
    n_rivals = sum(len(rows) for each in drawn for rows in each)
    held = Room(len(players["id"]), len(kicks["outcome"]), n_rivals)
    return Payload(packing.packed_json(data), packing.packed(packing.planes(draws)), held)


def _parameters(population: Population, model: str) -> Columns:
    draws = population.parameter_draws(model)
    return {
        name: draws[name].astype(float).round(5).tolist()
        for name in PARAMETERS[model]
        if name in draws
    }


def _ranking(population: Population, ranking: Ranking) -> tuple[dict[str, Any], list[np.ndarray]]:
    """A ranking with its rows, and in batches the draws of those that are marked `is_drawn`."""
    parameters = population.parameter_draws(ranking.model)
    rows: Columns = defaultdict(list)
    drawn = []
    for batch, effects in population.batches_of_draws(
        sql_of("ranking"),
        ranking=ranking.table,
        model=ranking.model,
        role=ranking.role,
        untried=_untried_effects(parameters.get(f"{ranking.role}_sd", np.empty(0))),
    ):
        for name, values in batch.drop_columns("draws").to_pydict().items():
            rows[name] += values
        added = expit(parameters["intercept"] + effects) - expit(parameters["intercept"])
        bounds = np.array(batch["lower"]), np.array(batch["upper"])
        rows["density"] += packing.densities(added, *bounds)
        if ranking.has_filters:
            drawn.append(packing.thousandths(effects[np.array(batch["is_drawn"])]))
    [reach] = population.rows(sql_of("ranking_reach"), ranking=ranking.table)
    listed = {"good_sign": ranking.good_sign, "rows": packing.as_table(rows)}
    return asdict(ranking) | reach | listed, drawn


def _untried_effects(sds: np.ndarray) -> list[float]:
    """The draws of a player with no kick. Those of the sd come in no order, so these need none."""
    return (sds * ndtri((np.arange(len(sds)) + 0.5) / len(sds))).tolist()
