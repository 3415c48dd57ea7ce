"""Fits a model's module directly, without dbt."""

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.special import expit

from spotkick.bayes.fit import fit
from spotkick.bayes.interface import priors_of
from spotkick.bayes.posterior import Posterior
from spotkick.bayes.settings import Settings
from spotkick.bayes.summaries import summaries
from spotkick.build.fits.worker_process import attempt
from spotkick.build.fits.workers import WORKERS

VECTORS = {
    "taker_effect": "taker",
    "keeper_effect": "keeper",
    "selection_effect": "player",
    "centre_offset": "source",
    "low_offset": "source",
}


def fitted(model, *, priors="vague", draws=1000, seed=1, **tables):
    """The fit's long table, which must have converged."""
    settings = Settings(priors, draws, seed)
    result = fit(model, model.prepare(**tables), settings, log=lambda message: None)
    assert not result.error, result.error
    return pa.concat_tables(summaries(model, result, priors_of(model, settings))).to_pandas()


def work_in_this_process(monkeypatch):
    """Each job is done as it is queued, so that stand-ins reach it."""

    errors = {}

    def queue(jobs, log):
        errors.update({job: attempt(job, fetch(), log) for job, fetch in jobs.items()})

    def wait_for(jobs):
        return next(filter(None, [errors.pop(job, None) for job in jobs]), None)

    monkeypatch.setattr(WORKERS, "queue", queue)
    monkeypatch.setattr(WORKERS, "wait_for", wait_for)


def made_up_posterior(problem, n_draws=4000, **normals):
    """Independent Normal draws, from a mean and an sd for each parameter or vector."""
    rng = np.random.default_rng(0)
    dims = {name: VECTORS[name] for name in normals if name in VECTORS}
    draws = {}
    for name, (mean, sd) in normals.items():
        shape = [len(problem.coords[dims[name]])] if name in dims else []
        noise = rng.standard_normal([*shape, n_draws])
        noise = (noise - noise.mean(axis=-1, keepdims=True)) / noise.std(axis=-1, keepdims=True)
        draws[name] = np.asarray(mean, float)[..., None] + sd * noise
    return Posterior(draws, dims, problem, seed=1)


def parameters(result):
    return result[result["kind"] == "parameter"].set_index("quantity")


def estimates(result, quantity):
    return result[result["quantity"] == quantity].set_index("label")


def assert_recovered(result, priors, **truth):
    """Each true value lies within 3 posterior sd, of a posterior narrower than the prior."""
    for name, value in truth.items():
        found = parameters(result).loc[name]
        print(f"{name}: {found['mean']:.3f} ± {found['sd']:.3f}, truly {value}")
        assert abs(found["mean"] - value) < 3 * found["sd"], name
        assert found["sd"] < {"vague": 0.4, "informed": 0.7}[priors] * found["prior_sd"], name


def crossed_kicks(n_kicks, taker_effect, keeper_effect, rng, intercept=1.2):
    """Kicks in play between players drawn evenly. An id is a position in the effects."""
    taker = rng.integers(len(taker_effect), size=n_kicks)
    keeper = rng.integers(len(keeper_effect), size=n_kicks)
    chance = expit(intercept + taker_effect[taker] + keeper_effect[keeper])
    return pd.DataFrame(
        {
            "taker_id": taker.astype(str),
            "keeper_id": keeper.astype(str),
            "kick_type": "in_play",
            "success": rng.random(n_kicks) < chance,
        }
    )


def zone_counts(counts, source="one", is_reference=True):
    """The placement models' input, from a row a taker and a column a zone."""
    frame = pd.DataFrame(counts, columns=["dominant", "non_dominant", "centre"])
    takers = np.arange(len(frame)).astype(str)
    return frame.assign(taker_id=takers, source=source, is_reference=is_reference)


def height_counts(n_low, n_kicks, source="one", kick_type="in_play"):
    """The height model's input. The source `one` is the reference."""
    frame = pd.DataFrame({"raised": np.subtract(n_kicks, n_low), "low": n_low})
    frame = frame.assign(taker_id=frame.index.astype(str), kick_type=kick_type)
    return frame.assign(source=source, is_reference=source == "one")
