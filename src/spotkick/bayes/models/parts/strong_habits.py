"""A few takers favour one side far more than phi allows. Most do not.

    his kicks to the other side, of those to either ~ Beta-binomial, with concentration
        as the Dirichlet implies    for most takers
        habit_phi                   for a share `habit_share` of them

With one concentration for all, those few would be shrunk too far, and would make everyone else's
short run look like a habit.
"""

from dataclasses import dataclass

import numpy as np
import pymc as pm
import pytensor.tensor as pt
from scipy.special import betaln, expit, logit

from spotkick.bayes.interface import Array
from spotkick.bayes.models.parts.zones import Counts, Dirichlet
from spotkick.bayes.priors import LogNormal, Parameters, Priors, Rate

PRIORS: Priors = {"habit_share": Rate(0.04, kicks=50), "habit_phi": LogNormal(2, 0.3)}


def observe_sides(counts: Counts, usual: list[Array], parameters: Parameters) -> None:
    """`usual` has most takers' concentrations for the dominant and the other side, by group."""
    strong = [parameters["habit_phi"] * side / sum(usual) for side in usual]
    kinds = [
        pm.BetaBinomial.dist(n=counts.n_sides, alpha=other[counts.group], beta=own[counts.group])
        for own, other in (usual, strong)
    ]
    shares = pt.stack([1 - parameters["habit_share"], parameters["habit_share"]])
    pm.Mixture("non_dominant", shares, kinds, observed=counts.n_non_dominant, dims="record")


@dataclass(frozen=True)
class WithStrongHabits(Dirichlet):
    """The first two zones are the sides."""

    habit_share: np.ndarray
    habit_phi: np.ndarray

    def expected(self, counts: np.ndarray) -> np.ndarray:
        if_strong = self._strong.expected(counts[:, :2])
        return _mixed(super().expected(counts), if_strong, self._prob_strong(counts))

    def drawn(self, counts: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        is_strong = rng.binomial(1, self._prob_strong(counts))
        return _mixed(super().drawn(counts, rng), self._strong.drawn(counts[:, :2], rng), is_strong)

    def own_weight(self, counts: np.ndarray) -> np.ndarray:
        usual, if_strong = super().own_weight(counts), self._strong.own_weight(counts[:, :2])
        return usual + self._prob_strong(counts) * (if_strong - usual)

    @property
    def _strong(self) -> Dirichlet:
        return Dirichlet(self.habit_phi * self.prior[:2] / self.prior[:2].sum(axis=0))

    def _prob_strong(self, counts: np.ndarray) -> np.ndarray:
        records, record = np.unique(counts[:, :2], axis=0, return_inverse=True)
        usual, strong = (
            betaln(own + records[:, :1], other + records[:, 1:]) - betaln(own, other)
            for own, other in (self.prior[:2], self._strong.prior)
        )
        return expit(logit(self.habit_share) + strong - usual)[record]


def _mixed(usual: np.ndarray, sides: np.ndarray, weight: np.ndarray) -> np.ndarray:
    """The centre keeps its chance, and the rest moves towards being divided as `sides`."""
    moved = np.concatenate([(1 - usual[:, 2:]) * sides, usual[:, 2:]], axis=1)
    return usual + weight[:, None] * (moved - usual)
