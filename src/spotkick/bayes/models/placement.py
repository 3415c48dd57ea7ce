"""Where takers put it.

    a taker's counts over (dominant, non-dominant, centre) ~ Dirichlet-multinomial(phi * split)

So his next kick is (phi * split + counts) / (phi + kicks). There are several ways of drawing the
centre: each but the reference has its own offset on the centre's log-odds, and its own multiple of
phi there.
"""

from collections.abc import Iterator

import numpy as np
import pytensor.tensor as pt

from spotkick.bayes.interface import Estimate, Rows
from spotkick.bayes.models.parts import sources, zones
from spotkick.bayes.models.parts.sources import by_source, prepare
from spotkick.bayes.models.parts.zones import ZONES, statistics
from spotkick.bayes.posterior import Posterior
from spotkick.bayes.priors import VAGUE_CONCENTRATION, LogNormal, Parameters, Priors

__all__ = ["PRIORS", "define", "estimates", "predict", "prepare", "statistics"]

PRIORS: dict[str, Priors] = {
    name: {**sources.PRIORS[name], "phi": phi, "centre_phi_ratio": LogNormal(1, 1, dims="source")}
    for name, phi in (("informed", LogNormal(30, 0.6)), ("vague", VAGUE_CONCENTRATION))
}


def define(counts: zones.Counts, parameters: Parameters) -> None:
    phi = parameters["phi"] * by_source(1, parameters["centre_phi_ratio"])
    centre_logit = parameters["centre_logit"] + by_source(0, parameters["centre_offset"])
    concentrations = [phi * x for x in zones.split(parameters["non_dominant_logit"], centre_logit)]
    of_reference = [pt.full_like(x, x[0]) for x in concentrations]
    zones.dirichlet_multinomial(counts, for_centre=concentrations, for_sides=of_reference)


def predict(kicks: Rows, posterior: Posterior) -> np.ndarray:
    """`kicks` has an event, which is a zone, a source and `records`: see `Habit.next_kick`."""
    return _habit(posterior).next_kick(kicks)


def estimates(posterior: Posterior) -> Iterator[Estimate]:
    return _habit(posterior).estimates(keep_draws=True)


def watched(posterior: Posterior) -> np.ndarray:
    return _habit(posterior).split


def _habit(posterior: Posterior) -> sources.Habit:
    logits = (posterior[f"{zone}_logit"].astype(float) for zone in ZONES[1:])
    split = np.array(zones.split(*logits))
    return sources.Habit(posterior, ZONES, split, ["source"], sources.centre_offsets)
