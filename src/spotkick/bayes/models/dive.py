"""What a dive is worth, and which way each keeper likes to go.

P(no goal) has four cases, the two sides pooled and misses counted: a shot to a side with the
keeper there or elsewhere, and a shot down the centre with the keeper staying or diving. A
keeper's dives against each foot are Dirichlet-multinomial around that foot's global split.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd
import pymc as pm
import pytensor.tensor as pt

from spotkick.bayes import zones
from spotkick.bayes.interface import FEET, Array, Draws, Estimate, Problem
from spotkick.bayes.priors import LogNormal, Normal, Parameters, Priors, Rate
from spotkick.bayes.zones import ZONES

# Informed under either setting: raw cell rates are noise, and most data has no dives at all.
STOPS: Priors = {
    "stop_side_matched": Rate(0.40, kicks=50),
    "stop_side_unmatched": Rate(0.08, kicks=100),
    "stop_centre_stayed": Rate(0.74, kicks=20),
    "stop_centre_dived": Rate(0.17, kicks=50),
}
HABITS: dict[str, Priors] = {
    "informed": {
        "non_dominant_logit": Normal(0, 0.5, dims="foot"),
        "centre_logit": Normal(-2, 1, dims="foot"),
        "phi": LogNormal(30, 0.8),
    },
    "vague": {
        "non_dominant_logit": Normal(0, 2.5, dims="foot"),
        "centre_logit": Normal(0, 2.5, dims="foot"),
        # Gamma(0.01, 0.01) cannot be sampled without data, and here there often is none.
        "phi": LogNormal(30, 2),
    },
}
PRIORS: dict[str, Priors] = {name: {**STOPS, **habits} for name, habits in HABITS.items()}


class Data(NamedTuple):
    n_stopped: Array
    n_scored: Array
    dives: zones.Urn


def prepare(stops: pd.DataFrame, dives: pd.DataFrame) -> Problem:
    """`stops` has parameter, n_kicks and n_stopped; `dives` has keeper_id, foot and zones."""
    cases = stops.set_index("parameter").loc[list(STOPS), ["n_kicks", "n_stopped"]].astype(float)
    foot = pd.Index(FEET).get_indexer(dives["foot"])
    return Problem(
        data=Data(
            n_stopped=cases["n_stopped"].to_numpy(),
            n_scored=(cases["n_kicks"] - cases["n_stopped"]).to_numpy(),
            dives=zones.urn(dives[list(ZONES)].to_numpy(int), foot),
        ),
        coords={"foot": np.array(FEET, object)},
        n_rows=int(cases["n_kicks"].sum()),
        absent=list(HABITS["informed"]) if dives.empty else [],
        context=dives,
    )


def define(data: Data, parameters: Parameters) -> None:
    stop = pt.stack([parameters[name] for name in STOPS])
    pm.Potential("stops", pt.sum(data.n_stopped * pt.log(stop) + data.n_scored * pt.log1p(-stop)))
    habits = (parameters[name] for name in ("phi", "non_dominant_logit", "centre_logit"))
    zones.observe("dives", data.dives, zones.concentrations(*habits))


def estimates(draws: Draws, problem: Problem, rng: np.random.Generator) -> Iterator[Estimate]:
    dives = problem.context
    keepers = sorted(set(dives["keeper_id"]))
    shares = zones.split(draws["non_dominant_logit"], draws["centre_logit"])
    for f, foot in enumerate(FEET):
        counts = dives[dives["foot"] == foot].set_index("keeper_id")[list(ZONES)]
        counts = counts.reindex(keepers, fill_value=0)
        yield from zones.preferences(shares[:, f], draws["phi"], counts, rng, foot)
