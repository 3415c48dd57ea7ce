"""What a fit expected of its own kicks, by which SQL judges a player on any part of his record."""

from collections.abc import Callable, Iterator

import numpy as np
import pandas as pd

from spotkick.bayes.interface import Estimate, Rows, chunks
from spotkick.bayes.models.parts.crossed import ROLES
from spotkick.bayes.posterior import Posterior

type Predict = Callable[[Rows, Posterior], np.ndarray]

# Only the mean is used, and its error is the opponent's own, so it averages out over a record.
N_DRAWS = 100
KICKS_AT_ONCE = 20_000
# No player has this id, so `Posterior.effect` draws him from all players.
ANYONE = ""


def of_kicks(predict: Predict, posterior: Posterior, kicks: pd.DataFrame) -> Iterator[Estimate]:
    """Each `kick_key`'s chance, had anyone else been its taker, or else its keeper."""
    if "kick_key" not in kicks:
        return
    few, kicks = posterior.thinned(N_DRAWS), kicks.drop_duplicates("kick_key")
    for part in chunks(len(kicks), KICKS_AT_ONCE):
        rows = {name: column.to_numpy() for name, column in kicks.iloc[part].items()}
        anyone = np.full(len(rows["kick_key"]), ANYONE, object)
        for role in ROLES:
            chance = predict(rows | {f"{role}_id": anyone}, few)
            yield Estimate(f"any_{role}_chance", chance, rows["kick_key"])


def of_seasons(log_odds: Predict, posterior: Posterior, kicks: pd.DataFrame) -> Iterator[Estimate]:
    """The log-odds between average players, in each season. With no label, it is today."""
    years = np.unique(kicks.get("season_year", pd.Series()).dropna().to_numpy(int))
    labels, nobody = np.array([*map(str, years), None]), np.full(len(years) + 1, None)
    rows = {"taker_id": nobody, "keeper_id": nobody, "season_year": np.append(years, np.nan)}
    for kick_type in ("in_play", "shootout"):
        level = log_odds(rows | {"kick_type": np.full(len(labels), kick_type)}, posterior)
        yield Estimate(f"{kick_type}_level", level, labels)
