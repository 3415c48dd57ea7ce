"""Players, their true skills, and which club each belongs to in each season."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from spotkick.simulate.settings import Size, Truth

SQUAD_SIZE = 21
KEEPERS = 3  # They hold a squad's first places.
RETIREMENT_RATE = 0.13
TRANSFER_RATE = 0.12
LEFT_FOOTED_SHARE = 0.22


@dataclass(frozen=True)
class Players:
    """Arrays indexed by player. A good keeper's effect is negative: it lowers scoring."""

    is_keeper: NDArray
    is_left_footed: NDArray
    playing_time: NDArray
    taker_effect: NDArray
    keeper_effect: NDArray
    selection_effect: NDArray
    deception: NDArray
    reading: NDArray
    placement: NDArray
    dive_habit: NDArray


def draw_squads(size: Size, rng: np.random.Generator) -> NDArray:
    """Player numbers by season, club and place in the squad."""
    squad = np.arange(size.clubs * SQUAD_SIZE).reshape(size.clubs, SQUAD_SIZE)
    in_goal = np.arange(SQUAD_SIZE) < KEEPERS
    squads = [squad]
    for _ in range(size.seasons - 1):
        squad = squad.copy()
        retires = rng.random(squad.shape) < RETIREMENT_RATE
        squad[retires] = np.max(squads) + 1 + np.arange(retires.sum())
        for role in (in_goal, ~in_goal):
            moves = role & (rng.random(squad.shape) < TRANSFER_RATE)
            squad[moves] = rng.permutation(squad[moves])
        squads.append(squad)
    return np.stack(squads)


def draw_players(squads: NDArray, truth: Truth, rng: np.random.Generator) -> Players:
    count = squads.max() + 1
    is_keeper = np.zeros(count, dtype=bool)
    is_keeper[squads[..., :KEEPERS]] = True
    skill, keenness = rng.standard_normal((2, count))
    propensity = truth.rho * skill + np.sqrt(1 - truth.rho**2) * keenness
    return Players(
        is_keeper=is_keeper,
        is_left_footed=rng.random(count) < LEFT_FOOTED_SHARE,
        # Clubs rotate their keepers less than their other players.
        playing_time=rng.normal(0, np.where(is_keeper, 2.0, 1.5)),
        taker_effect=truth.taker_sd * skill,
        keeper_effect=rng.normal(0, truth.keeper_sd, count),
        selection_effect=truth.selection_sd * propensity,
        deception=rng.normal(0, truth.deception_sd, count),
        reading=rng.normal(0, truth.reading_sd, count),
        placement=rng.dirichlet(truth.phi * np.array(truth.placement_split), count),
        dive_habit=rng.dirichlet(truth.dive_phi * np.array(truth.dive_split), count),
    )
