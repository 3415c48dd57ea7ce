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

from spotkick.bayes.interface import FEET, Array, Estimate, Problem, Rows, Statistics
from spotkick.bayes.models.parts import zones
from spotkick.bayes.models.parts.zones import ZONES
from spotkick.bayes.posterior import PUBLISHED_DRAWS, Posterior, evenly
from spotkick.bayes.priors import LogNormal, Normal, Parameters, Priors, Rate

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
    n_kicks: Array
    n_stopped: Array
    dives: zones.Counts


def prepare(stops: pd.DataFrame, dives: pd.DataFrame) -> Problem:
    """`stops` has parameter, n_kicks and n_stopped; `dives` has keeper_id, foot and zones."""
    cases = stops.set_index("parameter").loc[list(STOPS)]
    n_kicks, n_stopped = cases[["n_kicks", "n_stopped"]].to_numpy(int).T
    keeper, foot = pd.factorize(dives["keeper_id"])[0], pd.Index(FEET).get_indexer(dives["foot"])
    return Problem(
        data=Data(n_kicks, n_stopped, zones.counts_of(dives, keeper, foot)),
        coords={
            "case": np.array(list(STOPS), object),
            "record": np.arange(len(dives)),
            "foot": np.array(FEET, object),
        },
        n_rows=int(n_kicks.sum()),
        absent=list(HABITS["informed"]) if dives.empty else [],
        context=dives.set_index(["foot", "keeper_id"])[list(ZONES)],
    )


def concentrations(values: Parameters | Posterior) -> list[Array]:
    """For each zone, by foot."""
    shares = zones.split(values["non_dominant_logit"], values["centre_logit"])
    return [values["phi"] * share for share in shares]


def define(data: Data, parameters: Parameters) -> None:
    stop = pt.stack([parameters[name] for name in STOPS])
    pm.Binomial("stopped", n=data.n_kicks, p=stop, observed=data.n_stopped, dims="case")
    habits = concentrations(parameters)
    zones.dirichlet_multinomial(data.dives, for_centre=habits, for_sides=habits)


def predict(rows: Rows, posterior: Posterior) -> np.ndarray:
    """Of no goal, for rows of a case. Of a dive, for rows of keeper_id, foot and event, a zone."""
    if "case" in rows:
        return np.array([posterior[case] for case in rows["case"]])
    keys = list(zip(rows["foot"], rows["keeper_id"], strict=True))
    counts = posterior.problem.context.reindex(keys, fill_value=0).to_numpy(float)
    prior = np.stack(concentrations(posterior), axis=1)[[FEET.index(x) for x in rows["foot"]]]
    return zones.of_event(rows, zones.next_kick(prior, counts))


def estimates(posterior: Posterior) -> Iterator[Estimate]:
    dives, rng = posterior.problem.context, np.random.default_rng(posterior.seed)
    keepers = sorted(dives.index.unique("keeper_id"))
    priors = evenly(np.stack(concentrations(posterior), axis=1), PUBLISHED_DRAWS)
    for foot, prior in zip(FEET, priors, strict=True):
        counts = dives.reindex([(foot, keeper) for keeper in keepers], fill_value=0)
        yield from zones.preferences(prior, counts.set_axis(keepers), rng, foot)


def statistics(data: Data, outcomes: Rows) -> Statistics:
    return zones.statistics(data.dives, outcomes)
