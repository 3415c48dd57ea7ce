"""A few made-up rows for each model's `prepare`. A larger `size` gives more players and kicks."""

import numpy as np
import pandas as pd

from spotkick.bayes.models.choice import MERIT, ORDER
from spotkick.bayes.models.dive import STOPS
from support.fits import crossed_kicks, height_counts, zone_counts


def kicks(size):
    rng = np.random.default_rng(size)
    rows = crossed_kicks(30 * size, np.zeros(3 + size), np.zeros(2 + size), rng)
    rows.loc[:3, "keeper_id"] = None
    rows["kick_type"] = rng.choice(["in_play", "in_play", "shootout"], len(rows))
    rows["round"] = rng.integers(0, 9, len(rows))
    rows["season_year"] = rng.choice([2015, 2016, 2020, 2021, np.nan], len(rows))
    features = ("experience", "in_cup", "standard_gap")
    return rows.assign(**{name: rng.integers(0, 2, len(rows)) for name in features})


def drills(size):
    rows = kicks(size)
    return rows.assign(squad=(rows["round"] % size).astype(str), day=rows["season_year"])


def candidates(size):
    """Choices among four to six of eight players, of whom the last keeps goal."""
    rng = np.random.default_rng(size)
    rows = []
    for choice, taker in enumerate(kicks(size)["taker_id"]):
        slot = rng.choice(["in_play", "first_slot", "shootout", "fifth_slot"])
        for player in sorted(
            {taker, *rng.choice(8, rng.integers(4, 6), replace=False).astype(str)}
        ):
            rows.append((choice, str(slot), str(player), player == "7", player == taker))
    rows = pd.DataFrame(rows, columns=["choice", "slot", "player_id", "is_keeper", "is_taker"])
    features = [term.removesuffix("_term") for term in (*MERIT, *ORDER)]
    return rows.assign(**{name: rng.integers(0, 3, len(rows)) / 2 for name in features})


def opportunities(size):
    rows = candidates(size).eval("is_shootout = slot != 'in_play'")
    taken = rows.groupby(["player_id", "is_shootout", "is_keeper"], as_index=False)["is_taker"]
    return taken.agg(n_opportunities="size", n_taken="sum")


def counts(size):
    first, second = np.random.default_rng(size).integers(0, 7, (2, 3 + size, 3))
    return pd.concat([zone_counts(first), zone_counts(second, "two", is_reference=False)])


def heights(size):
    first, second = np.random.default_rng(size).integers(0, 7, (2, 3 + size))
    return pd.concat([height_counts(first, 6), height_counts(second, 9, "two", "shootout")])


def shots(size):
    rng = np.random.default_rng(size)
    x, z = rng.uniform([-3.6, 0], [3.6, 2.4], (40 * size, 2)).T
    foot, is_goal = rng.choice(["left", "right"], len(x)), rng.random(len(x)) < 0.8
    return pd.DataFrame({"foot": foot, "x_m": x, "z_m": z, "is_goal": is_goal})


def dives(size):
    rows = counts(size).rename(columns={"taker_id": "keeper_id"})
    return rows.assign(foot=rows["is_reference"].map({True: "right", False: "left"}))


def stops(size):
    return pd.DataFrame({"parameter": list(STOPS), "n_kicks": 9 * size, "n_stopped": [4, 1, 6, 2]})


def aims(size):
    placements = ["dominant", "non_dominant", "centre", "a_side"]
    cells = pd.DataFrame({"kick_type": ["in_play"] * 4 + ["shootout"] * 4})
    return cells.assign(placement=placements * 2, n_kicks=9 * size, n_goals=range(1, 9))


def circumstances(size):
    rows = kicks(size)
    is_shootout = rows["kick_type"] == "shootout"
    features = np.random.default_rng(size).integers(-1, 2, (3, len(rows))) / 2
    return rows[["taker_id", "keeper_id", "success"]].assign(
        collection=rows["kick_type"],
        shootout_keeper_id=rows["keeper_id"].where(is_shootout),
        shootout_side=(rows["round"] % 3).astype(str).where(is_shootout),
        **dict(zip(["kicking_first", "at_home", "trend"], features, strict=True)),
    )


SMALL_INPUTS = {
    "circumstances": lambda size: {"kicks": circumstances(size)},
    "conversion": lambda size: {"kicks": kicks(size)},
    "training": lambda size: {"kicks": drills(size)},
    "wrong_way": lambda size: {"kicks": kicks(size)},
    "selection": lambda size: {"kicks": kicks(size), "opportunities": opportunities(size)},
    "choice": lambda size: {"candidates": candidates(size)},
    "placement": lambda size: {"counts": counts(size)},
    "placement_by_taker": lambda size: {"counts": counts(size)},
    "height": lambda size: {"counts": heights(size)},
    "post_shot": lambda size: {"shots": shots(size), "points": None},
    "dive": lambda size: {"stops": stops(size), "dives": dives(size), "aims": aims(size)},
}
