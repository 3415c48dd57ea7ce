"""How takers differ in where they put it.

A taker's counts are multinomial, with Normal offsets of his own on the log-odds of the
non-dominant side and of the centre, one sd a zone. There is no concentration beside them: it
would explain the same spread.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd
import pymc as pm
import pytensor.tensor as pt

from spotkick.bayes import zones
from spotkick.bayes.effects import Evidence, evidence, standard_effects
from spotkick.bayes.interface import Array, Draws, Estimate, Problem, chunks
from spotkick.bayes.models.placement import SPLIT_PRIORS
from spotkick.bayes.priors import VAGUE_SD, Gamma, Parameters, Priors
from spotkick.bayes.zones import ZONES

PRIORS: dict[str, Priors] = {
    "informed": {
        **SPLIT_PRIORS["informed"],
        "non_dominant_sd": Gamma(0.3, 0.17),
        "centre_sd": Gamma(0.6, 0.3),
    },
    "vague": {**SPLIT_PRIORS["vague"], "non_dominant_sd": VAGUE_SD, "centre_sd": VAGUE_SD},
}


class Zone(NamedTuple):
    count: Array
    evidence: Evidence


class Data(NamedTuple):
    taker: Array
    source: Array
    n_kicks: Array
    non_dominant: Zone
    centre: Zone


def prepare(counts: pd.DataFrame) -> Problem:
    """`counts` has taker_id, source, is_reference and a column a zone."""
    taker, takers = pd.factorize(counts["taker_id"], sort=True)
    source, others = zones.sources(counts)
    n_kicks = counts[list(ZONES)].to_numpy(float).sum(axis=1)

    def zone(name: str) -> Zone:
        count = counts[name].to_numpy(float)
        share = (count.sum() + 1) / (n_kicks.sum() + 3)
        in_source = (np.bincount(source, count) + share) / (np.bincount(source, n_kicks) + 1)
        score = np.bincount(taker, count - n_kicks * in_source[source])
        return Zone(count, evidence(score, np.bincount(taker, n_kicks) * share * (1 - share)))

    return Problem(
        data=Data(taker, source, n_kicks, zone("non_dominant"), zone("centre")),
        coords={"taker": np.asarray(takers, object), "source": others},
        n_rows=int(n_kicks.sum()),
    )


def define(data: Data, parameters: Parameters) -> None:
    def log_odds(name: str, zone: Zone) -> Array:
        sd = parameters[f"{name}_sd"]
        z = standard_effects(name, sd, zone.evidence, "taker")
        effect = pm.Deterministic(f"{name}_effect", sd * z, dims="taker")
        return parameters[f"{name}_logit"] + effect[data.taker]

    non_dominant = log_odds("non_dominant", data.non_dominant)
    centre = log_odds("centre", data.centre)
    centre += zones.by_source(0, parameters["centre_offset"])[data.source]
    multinomial = (
        data.non_dominant.count * non_dominant
        + data.centre.count * centre
        - data.n_kicks * pt.log(1 + pt.exp(non_dominant) + pt.exp(centre))
    )
    pm.Potential("zones", multinomial.sum())


def estimates(draws: Draws, problem: Problem, rng: np.random.Generator) -> Iterator[Estimate]:
    takers = problem.coords["taker"]
    for name in ("non_dominant_effect", "centre_effect"):
        for part in chunks(len(takers)):
            yield Estimate(name, draws[name][:, part], takers[part])
