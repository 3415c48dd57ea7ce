"""What a dive is worth, and which way each keeper likes to go.

P(no goal) has four cases, the two sides pooled and misses counted: a shot to a side with the
keeper there or elsewhere, and a shot down the centre with the keeper staying or diving. A
keeper's dives against each foot are Dirichlet-multinomial around that foot's global split.

Takers and keepers react to each other, so those parts do not multiply out to what a zone scores.
That is measured apart, from every kick with a zone:

    goal ~ Bernoulli(logit = aim_intercept + terms for the kick type and the zone)
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd
import pymc as pm
import pytensor.tensor as pt
from scipy.special import expit, gammaln

from spotkick.bayes.interface import FEET, Array, Estimate, Rows, Statistics, chunks
from spotkick.bayes.models.parts import zones
from spotkick.bayes.models.parts.training_link import NO_HABITS, as_match_kicks
from spotkick.bayes.models.parts.zones import ZONES
from spotkick.bayes.posterior import KEPT_DRAWS, Posterior, evenly
from spotkick.bayes.priors import LogNormal, Normal, Parameters, Priors, Rate
from spotkick.bayes.problem import Problem

# Informed under either setting: raw cell rates are noise, and most data has no dives at all.
STOPS: Priors = {
    "stop_side_matched": Rate(0.40, kicks=50),
    "stop_side_unmatched": Rate(0.08, kicks=100),
    "stop_centre_stayed": Rate(0.74, kicks=20),
    "stop_centre_dived": Rate(0.17, kicks=50),
}
AIMS: Priors = {
    "aim_intercept": Normal(1.2, 0.4),
    "aim_shootout": Normal(-0.3, 0.25),
    "aim_non_dominant": Normal(0, 0.15),
    "aim_centre_in_play": Normal(0, 0.2),
    "aim_centre_shootout": Normal(0, 0.2),
}
HABITS: dict[str, Priors] = {
    "informed": {
        "non_dominant_logit": Normal(-0.2, 0.2, dims="foot"),
        "centre_logit": Normal(-2.7, 0.5, dims="foot"),
        "phi": LogNormal(30, 0.8),
    },
    "vague": {
        "non_dominant_logit": Normal(0, 2.5, dims="foot"),
        "centre_logit": Normal(0, 2.5, dims="foot"),
        # Gamma(0.01, 0.01) cannot be sampled without data, and here there often is none.
        "phi": LogNormal(30, 2),
    },
}
PRIORS: dict[str, Priors] = {name: {**STOPS, **AIMS, **x} for name, x in HABITS.items()}


class Aims(NamedTuple):
    features: dict[str, Array]
    n_kicks: Array
    n_goals: Array


class Data(NamedTuple):
    n_kicks: Array
    n_stopped: Array
    dives: zones.Counts
    aims: Aims


def prepare(
    stops: pd.DataFrame, dives: pd.DataFrame, aims: pd.DataFrame, training: pd.DataFrame = NO_HABITS
) -> Problem:
    """`stops` has parameter, n_kicks and n_stopped; `dives` has keeper_id, foot and zones.

    `aims` has kick_type, placement, n_kicks and n_goals. `training` only adds to keepers' records.
    """
    features = _aim_features(aims)
    unmeasured = [name for name, feature in features.items() if not feature.any()]
    cases = stops.set_index("parameter").loc[list(STOPS)]
    n_kicks, n_stopped = cases[["n_kicks", "n_stopped"]].to_numpy(int).T
    keeper, foot = pd.factorize(dives["keeper_id"])[0], pd.Index(FEET).get_indexer(dives["foot"])
    return Problem(
        data=Data(
            n_kicks,
            n_stopped,
            zones.counts_of(dives, keeper, foot),
            Aims(features, *aims[["n_kicks", "n_goals"]].to_numpy(int).T),
        ),
        coords={
            "case": np.array(list(STOPS), object),
            "record": np.arange(len(dives)),
            "aim": np.arange(len(aims)),
            "foot": np.array(FEET, object),
        },
        n_rows=int(n_kicks.sum()),
        absent=[*unmeasured, *(HABITS["informed"] if dives.empty else ())],
        context=(dives.set_index(["foot", "keeper_id"])[list(ZONES)], training),
    )


def _aim_features(aims: Rows) -> dict[str, np.ndarray]:
    """What each of AIMS multiplies. The two sides lie evenly about a kick with no known foot."""
    shootout = np.asarray(aims["kick_type"] == "shootout", float)
    dominant, non_dominant, centre = (np.asarray(aims["placement"] == x, float) for x in ZONES)
    return {
        "aim_intercept": np.ones_like(shootout),
        "aim_shootout": shootout,
        "aim_non_dominant": (non_dominant - dominant) / 2,
        "aim_centre_in_play": centre * (1 - shootout),
        "aim_centre_shootout": centre * shootout,
    }


def concentrations(values: Parameters | Posterior) -> list[Array]:
    """For each zone, by foot."""
    shares = zones.split(values["non_dominant_logit"], values["centre_logit"])
    return [values["phi"] * share for share in shares]


def define(data: Data, parameters: Parameters) -> None:
    stop = pt.stack([parameters[name] for name in STOPS])
    pm.Binomial("stopped", n=data.n_kicks, p=stop, observed=data.n_stopped, dims="case")
    habits = concentrations(parameters)
    zones.observe_centre(data.dives, habits)
    zones.observe_sides(data.dives, habits)
    aims = data.aims
    log_odds = sum(parameters[name] * feature for name, feature in aims.features.items())
    pm.Binomial("goals", n=aims.n_kicks, logit_p=log_odds, observed=aims.n_goals, dims="aim")


def predict(rows: Rows, posterior: Posterior) -> np.ndarray:
    """Of no goal, for rows of a case. Of a dive, for rows of keeper_id, foot and event, a zone.

    Of a goal against any keeper, for rows of kick_type and placement.
    """
    if "placement" in rows:
        features = _aim_features(rows)
        return expit(sum(np.outer(features[name], posterior[name]) for name in AIMS))
    if "case" in rows:
        return np.array([posterior[case] for case in rows["case"]])
    keys = list(zip(rows["foot"], rows["keeper_id"], strict=True))
    counts = _records(posterior).reindex(keys, fill_value=0).to_numpy(float)
    prior = np.stack(concentrations(posterior), axis=1)[[FEET.index(x) for x in rows["foot"]]]
    return zones.of_event(rows, zones.Dirichlet(prior).expected(counts))


def estimates(posterior: Posterior) -> Iterator[Estimate]:
    dives, rng = _records(posterior), np.random.default_rng(posterior.seed)
    keepers = sorted(dives.index.unique("keeper_id"))
    priors = evenly(np.stack(concentrations(posterior), axis=1), KEPT_DRAWS).astype(float)
    for foot, prior in zip(FEET, priors, strict=True):
        counts = dives.reindex([(foot, keeper) for keeper in keepers], fill_value=0)
        yield from zones.preferences(zones.Dirichlet(prior), counts.set_axis(keepers), rng, foot)
        for part in chunks(len(keepers)):
            evidence = _habit_evidence(prior, counts.to_numpy(float)[part, :, None])
            yield Estimate("habit_evidence", evidence, np.array(keepers[part], object), foot)


def _records(posterior: Posterior) -> pd.DataFrame:
    """Each keeper's dives against each foot, from matches and training."""
    dives, training = posterior.problem.context
    splits = np.stack(
        zones.split(posterior["non_dominant_logit"], posterior["centre_logit"]), axis=1
    )
    in_training = {
        foot: as_match_kicks(training[training["foot"] == foot], ZONES, split.mean(axis=1))
        for foot, split in zip(FEET, splits, strict=True)
    }
    both = pd.concat([dives, pd.concat(in_training, names=dives.index.names)])
    return both.groupby(dives.index.names).sum()


def _habit_evidence(prior: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """The log of how much better each dive is foretold by his earlier ones than by the split.

    Held out one after another, in any order, his dives have the Dirichlet-multinomial's chance.
    """
    phi = prior.sum(axis=0)
    by_record = (gammaln(prior + counts) - gammaln(prior)).sum(axis=1)
    by_record -= gammaln(phi + counts.sum(axis=1)) - gammaln(phi)
    return by_record - (counts * np.log(prior / phi)).sum(axis=1)


def watched(posterior: Posterior) -> np.ndarray:
    return np.array([posterior[case] for case in STOPS])


def statistics(data: Data, outcomes: Rows) -> Statistics:
    return zones.statistics(data.dives, outcomes)
