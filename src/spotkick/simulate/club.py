"""A season of a club's training, whose players' true skills, changes and tells are known."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.special import expit, logit

WEEKS = 40
# The planted rise, in the chance of scoring, and the kicks that it takes.
RISE, RISE_KICKS = (0.45, 0.9), 120
ZONES = np.array(["left", "centre", "right"])


@dataclass(frozen=True)
class Club:
    log: pd.DataFrame  # a sheet, with the cue `drill`
    # By taker: his true chance against the club's keepers on the `first` and the `last` day
    truth: pd.DataFrame
    riser: str | None
    teller: str | None  # whose run-up gives his side away nine times in ten


def simulate_club(seed: int, is_planted: bool) -> Club:
    """The squad's size, level, spread and kicks differ with the seed."""
    rng = np.random.default_rng(seed)
    n_takers, n_keepers = rng.integers(12, 29), rng.integers(2, 5)
    takers = np.array([f"Simulated taker {n + 1}" for n in range(n_takers)])
    skill = rng.normal(rng.uniform(0.7, 1.4), rng.uniform(0.25, 0.6), n_takers)
    n_kicks = 1 + rng.poisson(rng.gamma(4, rng.uniform(30, 110) / 4, n_takers))
    first, last = expit(skill), expit(skill)
    if is_planted:
        (first[0], last[0]), n_kicks[:2] = RISE, (RISE_KICKS, max(n_kicks[1], 40))
    keeping = rng.normal(0, 0.3, n_keepers)
    keeping -= keeping.mean()

    taker = np.repeat(np.arange(n_takers), n_kicks)
    week, keeper = rng.integers(WEEKS, size=len(taker)), rng.integers(n_keepers, size=len(taker))
    chance = first[taker] + (last - first)[taker] * week / (WEEKS - 1)
    is_goal = rng.random(len(taker)) < expit(logit(chance) + keeping[keeper])
    habits = rng.dirichlet([6, 1.5, 4.5], n_takers)
    zone = (habits.cumsum(axis=1)[taker, :2] < rng.random((len(taker), 1))).sum(axis=1)
    is_angled = rng.random(len(taker)) < 0.5
    is_told = is_planted & (taker == 1) & (rng.random(len(taker)) < 0.8)
    log = pd.DataFrame(
        {
            "match_date": pd.Timestamp("2025-08-05") + pd.to_timedelta(week, "W"),
            "kick_type": "training",
            "team": "Simulated club",
            "taker": takers[taker],
            "keeper": [f"Simulated keeper {n + 1}" for n in keeper],
            "outcome": np.where(is_goal, "goal", "saved"),
            "foot": "right",
            "shot_zone": ZONES[np.where(is_told, np.where(is_angled, 0, 2), zone)],
            "run_up": np.where(is_angled, "angled", "straight"),
            "drill": rng.choice(["fresh", "tired", "watched"], len(taker)),
        }
    )
    truth = pd.DataFrame({"first": first, "last": last}, takers).map(
        lambda chance: expit(logit(chance) + keeping).mean()
    )
    planted = takers[:2] if is_planted else (None, None)
    return Club(log.sort_values("match_date", ignore_index=True), truth, *planted)
