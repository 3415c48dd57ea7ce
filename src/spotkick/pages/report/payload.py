"""The data that the page's scripts draw: players, rankings, kicks, the goal and draws."""

from collections import defaultdict
from dataclasses import asdict, dataclass
from types import SimpleNamespace as Row
from typing import Any

import numpy as np
from scipy.special import expit, ndtri

from spotkick.pages.report import packing
from spotkick.pages.report.rankings import RANKINGS
from spotkick.pages.shell.published import Published

ROWS_A_BATCH = 2_000
# Each is a file in queries/.
TABLES = [
    *("players", "kicks", "spells", "shootouts", "placements", "goal"),
    *("carries", "levels", "priors"),
]
# Those whose draws the page uses.
PARAMETERS = {
    "conversion": [
        *("intercept", "taker_sd", "keeper_sd"),
        *("shootout_term", "shootout_carry", "experience_term"),
    ],
    "wrong_way": ["intercept", "taker_sd", "keeper_sd"],
    "placement": ["phi", "non_dominant_logit", "centre_logit", "habit_share", "habit_phi"],
    "selection": ["rho"],
}


@dataclass(frozen=True)
class Room:
    """The most that a page holds."""

    players: int = 45_000
    kicks: int = 200_000
    # Places in the rankings whose every draw is there.
    rivals: int = 4_200


def share_room(room: Room, needs: list[Room]) -> list[Room]:
    """Equal shares of `room`, with what a small population leaves going to the larger."""
    shares: list[dict[str, int]] = [{} for _ in needs]
    for kind, left in asdict(room).items():
        by_size = sorted((getattr(need, kind), place) for place, need in enumerate(needs))
        for served, (need, place) in enumerate(by_size):
            shares[place][kind] = min(need, left // (len(needs) - served))
            left -= shares[place][kind]
    return [Room(**share) for share in shares]


def make_payload(published: Published, room: Room) -> dict[str, Any]:
    """The packed `payload` and `draws`, their `n_players`, and the facts of the `rankings`."""

    def columns(query: str, **parameters: object) -> dict[str, list[Any]]:
        return published.run(query, **parameters).to_arrow_table().to_pydict()

    published.run("page_players", players=room.players, kicks=room.kicks)
    tables = {name: columns(name) for name in TABLES}
    tables |= {f"{kind}s": columns("names", kind=kind) for kind in ("team", "competition")}
    parameters: dict[str, dict[str, np.ndarray]] = {model: {} for model in PARAMETERS}
    for row in published.table("posterior.parameter_draws"):
        if row.parameter in PARAMETERS.get(row.model, []):
            parameters[row.model][row.parameter] = np.array(row.draws)

    rankings, drawn = [], [np.empty(0, "<i2")]
    for ranking in RANKINGS:
        [facts] = published.rows("ranking_facts", ranking=ranking.table)
        rankings.append(Row(**vars(ranking), **vars(facts)))
        tables[ranking.table], own = _ranking(published, ranking, parameters[ranking.model], room)
        drawn += own
    data = {
        "tables": {name: packing.as_table(table) for name, table in tables.items()},
        "rankings": rankings,
        "draws": {
            model: {name: draws.round(5).tolist() for name, draws in own.items()}
            for model, own in parameters.items()
        },
    }
    return {
        "payload": packing.packed(packing.compact_json(data).encode()),
        "draws": packing.packed(packing.planes(np.concatenate(drawn))),
        "n_players": len(tables["players"]["id"]),
        "rankings": rankings,
    }


def _ranking(
    published: Published, ranking: Row, parameters: dict[str, np.ndarray], room: Room
) -> tuple[dict[str, list[Any]], list[np.ndarray]]:
    """A ranking's columns, and in batches the draws of those that are marked `is_drawn`."""
    rows: dict[str, list[Any]] = defaultdict(list)
    drawn = []
    for batch in published.run(
        "ranking",
        ranking=ranking.table,
        model=ranking.model,
        role=ranking.role,
        room=room.rivals,
        untried=_untried_effects(parameters.get(f"{ranking.role}_sd", np.empty(0))),
    ).to_arrow_reader(ROWS_A_BATCH):
        for name, values in batch.drop_columns("draws").to_pydict().items():
            rows[name] += values
        effects = batch["draws"].flatten().to_numpy().reshape(len(batch), -1)
        added = expit(parameters["intercept"] + effects) - expit(parameters["intercept"])
        bounds = np.array(batch["lower"]), np.array(batch["upper"])
        rows["density"] += packing.densities(added, *bounds)
        drawn.append(packing.thousandths(effects[np.array(batch["is_drawn"])]).ravel())
    return rows, drawn


def _untried_effects(sds: np.ndarray) -> list[float]:
    """The draws of a player with no kick. Those of the sd come in no order, so these need none."""
    return (sds * ndtri((np.arange(len(sds)) + 0.5) / len(sds))).tolist()
