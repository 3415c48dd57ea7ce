"""Where takers put it.

    a taker's counts over (dominant, non-dominant, centre) ~ Dirichlet-multinomial(phi * split)

So his next kick is (phi * split + counts) / (phi + kicks). Sources draw the centre differently:
each but the reference has its own offset on the centre's log-odds, and its own multiple of phi
there.
"""

from collections.abc import Iterator

import numpy as np
import pandas as pd
import pytensor.tensor as pt

from spotkick.bayes.interface import Estimate, Rows, chunks
from spotkick.bayes.models.parts import sources, zones
from spotkick.bayes.models.parts.sources import by_source, prepare
from spotkick.bayes.models.parts.zones import ZONES, statistics
from spotkick.bayes.posterior import PUBLISHED_DRAWS, Posterior, evenly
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
    """`kicks` has an event, which is a zone, the source that will judge it, and `records`.

    Those are the taker's earlier counts: a list with a dict for each source, of it and the zones.
    """
    counts = np.zeros((len(kicks["event"]), len(ZONES)))
    if found := [(row, x) for row, records in enumerate(kicks["records"]) for x in records]:
        records = {name: np.array([x[name] for _, x in found]) for name in ("source", *ZONES)}
        np.add.at(counts, [row for row, _ in found], _on_reference_scale(records, posterior))
    chances = zones.next_kick(posterior["phi"] * _split(posterior), counts)
    chances[:, 2] *= np.exp(sources.centre_offsets(kicks["source"], posterior))
    return zones.of_event(kicks, chances / chances.sum(axis=1, keepdims=True))


def estimates(posterior: Posterior) -> Iterator[Estimate]:
    shares, phi, records = _split(posterior), posterior["phi"], posterior.problem.context
    for zone, share in zip(ZONES, shares, strict=True):
        yield Estimate(f"share_{zone}", share)

    counts = pd.DataFrame(_on_reference_scale(records, posterior), columns=ZONES)
    counts = counts.groupby(records["taker_id"].to_numpy()).sum()
    rng = np.random.default_rng(posterior.seed)
    yield from zones.preferences(evenly(phi * shares, PUBLISHED_DRAWS), counts, rng)
    n_kicks, takers = counts.sum(axis=1).to_numpy()[:, None], counts.index.to_numpy()
    for part in chunks(len(takers)):
        yield Estimate("own_record_weight", n_kicks[part] / (n_kicks[part] + phi), takers[part])


def _split(posterior: Posterior) -> np.ndarray:
    logits = (posterior[f"{zone}_logit"].astype(float) for zone in ZONES[1:])
    return np.array(zones.split(*logits))


def _on_reference_scale(records: Rows, posterior: Posterior) -> np.ndarray:
    """Each record's counts as the reference source would have drawn them, in expectation.

    A source with a wider centre hands the surplus share of its centre kicks to the sides; one
    with a narrower centre hands a share of its side kicks to the centre.
    """
    counts = np.column_stack([records[zone] for zone in ZONES]).astype(float)
    source, names = pd.factorize(records["source"])
    reference = _split(posterior).mean(axis=1)
    here = np.tile(reference, (len(counts), 1))
    here[:, 2] *= np.exp(sources.centre_offsets(names, posterior).mean(axis=1))[source]
    here /= here.sum(axis=1, keepdims=True)
    staying, arriving = counts * np.minimum(1, reference / here), np.maximum(0, reference - here)
    moved = (counts - staying).sum(axis=1) / (arriving.sum(axis=1) + 1e-12)
    return staying + moved[:, None] * arriving
