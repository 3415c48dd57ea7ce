"""What each of `conversion`'s terms multiplies, for the fit and for the SQL functions alike."""

from collections.abc import Callable, Mapping
from itertools import product
from typing import Any

import numpy as np
import pandas as pd

type Terms = Mapping[str, Callable[[Any], Any]]


def given(kicks: Any, column: str, otherwise: float = 0) -> np.ndarray:
    """A column that whoever asks for a prediction may leave out."""
    return np.asarray(kicks.get(column, np.full(len(kicks["kick_type"]), otherwise)))


def in_shootout(kicks: Any) -> np.ndarray:
    return np.asarray(kicks["kick_type"] == "shootout")


# A term is fitted under the sets of priors that name it.
KICK_TYPE_TERMS: Terms = {"shootout_term": in_shootout}
KICK_TERMS: Terms = {
    **KICK_TYPE_TERMS,
    "first_round_term": lambda kicks: given(kicks, "round") == 1,
    "sudden_death_term": lambda kicks: given(kicks, "round") > 5,
    "experience_term": lambda kicks: given(kicks, "experience") * in_shootout(kicks),
    "cup_term": lambda kicks: given(kicks, "in_cup") * ~in_shootout(kicks),
    "standard_term": lambda kicks: given(kicks, "standard_gap") * ~in_shootout(kicks),
    "shootout_standard_term": lambda kicks: given(kicks, "standard_gap") * in_shootout(kicks),
}
# The last stands for all of sudden death. A kick in play is of round 0.
ROUNDS = {"in_play": [0], "shootout": range(1, 7)}
ORDINARY_ROUND = {"in_play": 0, "shootout": 2}


def term_values(players: pd.DataFrame) -> pd.DataFrame:
    """The values of each situation, then what each of `players` adds to those as its taker."""
    situations = pd.DataFrame(
        [(kind, gap, at) for kind in ROUNDS for gap, at in product((-1, 0, 1), ROUNDS[kind])],
        columns=["kick_type", "standard_gap", "round"],
    )
    values = _values_of(situations).assign(intercept=1.0)
    kick_type, gap, at = (situations[column] for column in situations)
    differs_from_last_round = values.groupby([kick_type, gap]).diff().ne(0).any(axis=1)
    parts = [situations.join(values)[differs_from_last_round.groupby(at).transform("any")]]
    for kind, ordinary in ORDINARY_ROUND.items():
        takers = players.assign(kick_type=kind, round=ordinary)
        added = _values_of(takers) - _values_of(takers[["kick_type", "round"]])
        parts.append(takers[["kick_type", "player_id"]].join(added))
    keys = [*situations.columns, "player_id"]
    return pd.concat(parts).melt(keys, var_name="term").dropna(subset="value").query("value != 0")


def _values_of(kicks: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame(
        {name: of(kicks) for name, of in KICK_TERMS.items()}, kicks.index, dtype=float
    )
