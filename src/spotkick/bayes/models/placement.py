"""Where takers put it.

    a taker's counts over (dominant, non-dominant, centre) ~ Dirichlet-multinomial(phi * split)

So his next kick is (phi * split + counts) / (phi + kicks). There are several ways of drawing the
centre: each but the reference has its own offset on the centre's log-odds, and its own multiple of
phi there. The informed form also lets a few takers have a strong habit of side.
"""

from collections.abc import Iterator

import numpy as np
import pytensor.tensor as pt

from spotkick.bayes.interface import Estimate, Rows
from spotkick.bayes.models.parts import sources, strong_habits, zones
from spotkick.bayes.models.parts.sources import by_source, prepare
from spotkick.bayes.models.parts.zones import ZONES, statistics
from spotkick.bayes.posterior import Posterior
from spotkick.bayes.priors import VAGUE_CONCENTRATION, LogNormal, Parameters, Priors

__all__ = ["PRIORS", "define", "estimates", "predict", "prepare", "statistics"]

CONCENTRATIONS: dict[str, Priors] = {
    "informed": {"phi": LogNormal(30, 0.6), **strong_habits.PRIORS},
    "vague": {"phi": VAGUE_CONCENTRATION},
}
PRIORS: dict[str, Priors] = {
    name: {**sources.PRIORS[name], **own, "centre_phi_ratio": LogNormal(1, 1, dims="source")}
    for name, own in CONCENTRATIONS.items()
}


def define(counts: zones.Counts, parameters: Parameters) -> None:
    phi = parameters["phi"] * by_source(1, parameters["centre_phi_ratio"])
    centre_logit = parameters["centre_logit"] + by_source(0, parameters["centre_offset"])
    concentrations = [phi * x for x in zones.split(parameters["non_dominant_logit"], centre_logit)]
    zones.observe_centre(counts, concentrations)
    of_reference = [pt.full_like(x, x[0]) for x in concentrations[:2]]
    if "habit_share" in parameters.priors:
        strong_habits.observe_sides(counts, of_reference, parameters)
    else:
        zones.observe_sides(counts, of_reference)


def predict(kicks: Rows, posterior: Posterior) -> np.ndarray:
    """`kicks` has an event, which is a zone, a source and `records`: see `Habit.next_kick`."""
    return _habit(posterior).next_kick(kicks)


def estimates(posterior: Posterior) -> Iterator[Estimate]:
    habit = _habit(posterior)
    yield from habit.estimates(keep_draws=True)
    for zone, counts in habit.counts().items():
        in_any_draw = np.column_stack([counts, counts])
        yield Estimate(f"rescaled_{zone}", in_any_draw, counts.index.to_numpy())


def watched(posterior: Posterior) -> np.ndarray:
    return _habit(posterior).split


def _habit(posterior: Posterior) -> sources.Habit:
    return sources.Habit(posterior, ZONES, _belief, ["source"], sources.centre_offsets)


def _belief(posterior: Posterior) -> zones.Dirichlet:
    logits = (posterior[f"{zone}_logit"].astype(float) for zone in ZONES[1:])
    prior = posterior["phi"] * np.array(zones.split(*logits))
    if "habit_share" not in posterior.draws:
        return zones.Dirichlet(prior)
    return strong_habits.WithStrongHabits(prior, posterior["habit_share"], posterior["habit_phi"])
