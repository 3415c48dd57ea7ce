"""One data set, as arrays that a model can be fitted to."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd


@dataclass(frozen=True)
class Problem:
    data: Any  # a NamedTuple of arrays, or of further such tuples or dicts
    coords: Mapping[str, np.ndarray]
    n_rows: int
    # Parameters that this data says nothing about. They keep their prior and are not reported.
    absent: Collection[str] = ()
    # Whatever `predict` and `estimates` need beyond the draws and the coordinates.
    context: Any = None
    # A first try takes at most 2 ** max_depth steps a draw. Early warm-up always hits this limit.
    max_depth: int = 7
    # Whether it is mostly effects that are close to standard Normal in the engine's coordinates.
    is_near_normal: bool = False


def map_arrays(change: Callable[[str, np.ndarray], Any], data: Any, path: str = "data") -> Any:
    """The same nest, with `change(path, array)` for each array."""
    if isinstance(data, tuple):
        return data._make(map_arrays(change, data._asdict(), path).values())  # type: ignore[attr-defined]
    if isinstance(data, dict):
        return {name: map_arrays(change, item, f"{path}.{name}") for name, item in data.items()}
    return change(path, np.array(data, order="C"))


def distinct_rows(rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The distinct rows in order, and each row's place among them. NumPy's `unique` is slow."""
    frame = pd.DataFrame(rows).assign(is_row=True)  # so that there is a column to group by
    place = frame.groupby(list(frame)).ngroup().to_numpy(np.uint32)
    return rows[np.unique(place, return_index=True)[1]], place
