"""Where each kick went, where the keeper dived, and how a miss came about.

Whether a kick is scored is settled first, from the players' skills, and its zone comes from the
taker's habit, so the `conversion` and `placement` models hold exactly. The exact spot and the
dive are then drawn again and again until a simple account of saving gives that same result.
"""

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.special import expit
from scipy.stats import truncnorm

from spotkick.simulate.squads import Players

DOMINANT, NON_DOMINANT, CENTRE = range(3)
CENTRE_HALF_WIDTH_M = 0.93
POST_M, BAR_M = 3.66, 2.44
# A ball whose middle passes this near the inside edge of the frame comes back off it.
FRAME_MARGIN_M = 0.11


def draw_shots(kicks: pd.DataFrame, players: Players, rng: np.random.Generator) -> pd.DataFrame:
    """`outcome`, `foot`, `x_m`, `z_m` and `dive_zone` for each kick."""
    taker, keeper = kicks["taker"].to_numpy(), kicks["keeper"].to_numpy()
    is_goal = kicks["is_goal"].to_numpy()
    zone = _choose(players.placement[taker], rng)
    dive_weights = players.dive_habit[keeper]
    tell = np.exp(players.reading[keeper] - players.deception[taker])
    dive_weights[np.arange(len(zone)), zone] *= tell

    across, height = np.empty((2, len(zone)))
    dive = np.empty_like(zone)
    outcome = np.empty(len(zone), dtype=object)
    pending = np.arange(len(zone))
    while pending.size:
        across[pending], height[pending] = _aim(zone[pending], rng)
        dive[pending] = _choose(dive_weights[pending], rng)
        outcome[pending] = _play_out(
            zone[pending], dive[pending], across[pending], height[pending], rng
        )
        pending = pending[(outcome[pending] == "goal") != is_goal[pending]]

    is_left_footed = players.is_left_footed[taker]
    dives_left = (dive == DOMINANT) != is_left_footed
    return pd.DataFrame(
        {
            "outcome": outcome,
            "foot": np.where(is_left_footed, "left", "right"),
            # Adding zero turns -0.0 into 0.0.
            "x_m": np.where(is_left_footed, across, -across) + 0.0,
            "z_m": height,
            "dive_zone": np.select([dive == CENTRE, dives_left], ["centre", "left"], "right"),
        }
    )


def _choose(weights: NDArray, rng: np.random.Generator) -> NDArray:
    return (weights / rng.exponential(size=weights.shape)).argmax(axis=1)


def _aim(zone: NDArray, rng: np.random.Generator) -> tuple[NDArray, NDArray]:
    """Metres from the goal's middle toward the dominant side, and metres up."""
    mean, sd = 2.45, 0.68
    nearest = (CENTRE_HALF_WIDTH_M + 0.01 - mean) / sd
    wide = truncnorm.rvs(nearest, np.inf, mean, sd, size=len(zone), random_state=rng)
    central = rng.uniform(-CENTRE_HALF_WIDTH_M, CENTRE_HALF_WIDTH_M, len(zone))
    across = np.choose(zone, [wide, -wide, central])
    is_lifted = rng.random(len(zone)) < np.where(zone == CENTRE, 0.6, 0.3)
    height = np.where(is_lifted, rng.gamma(11, 0.145, len(zone)), rng.gamma(1.6, 0.25, len(zone)))
    return across.round(2), height.round(2)


def _play_out(
    zone: NDArray, dive: NDArray, across: NDArray, height: NDArray, rng: np.random.Generator
) -> NDArray:
    """Low shots near the keeper are saved most; one who has dived can still stop a central one."""
    save_chance = np.select(
        [(zone == CENTRE) & (dive == CENTRE), zone == CENTRE, zone == dive],
        [
            expit(2.5 - 1.2 * height),
            expit(-0.8 - 1.8 * height),
            expit(2.7 - 1.1 * np.abs(across) - 1.1 * height),
        ],
    )
    beyond_frame = np.maximum(np.abs(across) - POST_M, height - BAR_M)
    return np.select(
        [
            beyond_frame > FRAME_MARGIN_M,
            beyond_frame > -FRAME_MARGIN_M,
            rng.random(len(zone)) < save_chance,
        ],
        ["off_target", "post", "saved"],
        "goal",
    )
