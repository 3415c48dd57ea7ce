"""What a player's role says of his scoring, before any kick of his own is looked at."""

from functools import partial

import numpy as np
import pandas as pd

from spotkick.bayes.interface import Rows
from spotkick.bayes.models.parts.crossed import Terms

# Each is a column of the input, as of the kick's day. All zero is a midfielder with no record.
FEATURES = ("attacking", "standing", "experience", "untried_keeper")
TERMS = tuple(f"{name}_term" for name in FEATURES)
# The roles of those who have neither taken a kick nor been on the pitch for one.
UNTRIED = {
    "forward": {"attacking": 1},
    "midfielder": {},
    "defender": {"attacking": -1},
    "goalkeeper": {"untried_keeper": 1},
}


def terms(kicks: pd.DataFrame, footballers: pd.DataFrame) -> Terms:
    """Measured from the role at the average kick, for which the intercept then stands.

    Rows that do not give a feature take their taker's from `footballers`, as it is now.
    """
    now, then = (x.reindex(columns=FEATURES, fill_value=0.0) for x in (footballers, kicks))
    usual = then.mean().to_dict()

    def centred(name: str, rows: Rows) -> np.ndarray:
        own = rows[name] if name in rows else now[name].reindex(rows["taker_id"], fill_value=0)
        return np.asarray(own) - usual[name]

    return {term: partial(centred, name) for term, name in zip(TERMS, FEATURES, strict=True)}


def untried() -> Rows:
    """A row for each position in UNTRIED."""
    return {name: np.array([role.get(name, 0.0) for role in UNTRIED.values()]) for name in FEATURES}
