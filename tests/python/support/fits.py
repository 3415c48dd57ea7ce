"""Fits a model's module directly, without dbt."""

import numpy as np
import pandas as pd
from scipy.special import expit

from spotkick.bayes.fit import fit
from spotkick.bayes.settings import Settings


def fitted(model, *, priors="vague", draws=1000, seed=1, **tables):
    """The fit's long table, which must have converged."""
    settings = Settings(priors, draws, seed)
    result = fit(model, model.prepare(**tables), settings, log=lambda message: None).to_pandas()
    assert result["error"].isna().all(), result["error"].iloc[0]
    return result


def parameters(result):
    return result[result["kind"] == "parameter"].set_index("quantity")


def estimates(result, quantity):
    return result[result["quantity"] == quantity].set_index("label")


def assert_recovered(result, **truth):
    """Each true value lies within 3 posterior sd, of a posterior far narrower than the prior."""
    for name, value in truth.items():
        found = parameters(result).loc[name]
        print(f"{name}: {found['mean']:.3f} ± {found['sd']:.3f}, truly {value}")
        assert abs(found["mean"] - value) < 3 * found["sd"], name
        assert found["sd"] < 0.4 * found["prior_sd"], name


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
