"""A thin-plate regression spline over the goal mouth, in mixed-model form (after Wood, 2003).

SciPy's thin-plate interpolator exposes no basis, and the formula libraries have only tensor
products, which treat a metre across and a metre up differently.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy.linalg import eigh, null_space
from scipy.spatial.distance import cdist
from scipy.special import xlogy

N_BASIS = 30  # a constant, two slopes, and the rest penalised
KNOTS = np.stack(
    np.meshgrid(np.linspace(-3.66, 3.66, 31), np.linspace(0, 2.44, 11)), axis=-1
).reshape(-1, 2)
# The knots count for this many kicks wherever the basis adapts to the data, so that a handful
# of kicks cannot distort it.
KNOT_WEIGHT = 10


@dataclass(frozen=True)
class Surface:
    """Columns for a plane, and for the bends that a plane through these kicks leaves over."""

    centre: np.ndarray
    plane_in_bends: np.ndarray
    rotation: np.ndarray

    def slopes(self, points: np.ndarray) -> np.ndarray:
        return points - self.centre

    def bends(self, points: np.ndarray) -> np.ndarray:
        """With iid Normal(0, sd) weights, these have the thin-plate penalty as their prior."""
        return (_penalised(points) - _plane(points) @ self.plane_in_bends) @ self.rotation


def surface(kicks: np.ndarray) -> Surface:
    """The basis for these (x, z) points, its columns near orthogonal over them."""
    points = np.vstack([kicks, KNOTS])
    weight = np.r_[np.ones(len(kicks)), np.full(len(KNOTS), KNOT_WEIGHT / len(KNOTS))]
    root = np.sqrt(weight / weight.sum())[:, None]
    plane, bends = root * _plane(points), root * _penalised(points)
    plane_in_bends = np.linalg.lstsq(plane, bends)[0]
    bends -= plane @ plane_in_bends
    variances, rotation = eigh(bends.T @ bends)
    # Scaled so that sd is the root mean square of the bends, in log-odds, where kicks land.
    rotation /= np.sqrt(variances.sum())
    return Surface(np.average(points, axis=0, weights=weight), plane_in_bends, rotation)


def _plane(points: np.ndarray) -> np.ndarray:
    return np.column_stack([np.ones(len(points)), points])


def _radial(points: np.ndarray) -> np.ndarray:
    squared = cdist(points, KNOTS, "sqeuclidean")
    return xlogy(squared, squared) / 2


def _penalised(points: np.ndarray) -> np.ndarray:
    return _radial(points) @ _knot_weights()


@cache
def _knot_weights() -> np.ndarray:
    """The smoothest combinations of the knots' radial functions, each of unit bending energy."""
    no_plane = null_space(_plane(KNOTS).T)
    energy, modes = eigh(no_plane.T @ _radial(KNOTS) @ no_plane)
    kept = slice(-(N_BASIS - 3), None)
    return no_plane @ modes[:, kept] / np.sqrt(energy[kept])
