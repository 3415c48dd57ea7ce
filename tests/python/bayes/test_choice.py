"""`choice` finds the values that made simulated picks."""

import numpy as np
import pandas as pd
import pytest
from support.fits import assert_recovered, fitted

from spotkick.bayes.models import choice

pytestmark = pytest.mark.slow

MERIT = {"forward": 1.0, "defender": -0.8, "kicks": 1.2, "took_latest": 0.4, "passed_over": -0.9}
SCALES = {"in_play": 1, "shootout": 0.4, "fifth_slot": 0.8}


@pytest.mark.parametrize("priors", ["vague", "informed"])
def test_recovery(priors):
    rng, shape = np.random.default_rng(3), (3000, 6)
    features = {name: rng.integers(2, size=shape) for name in (*MERIT, "shootout_kicks")}
    slot = np.broadcast_to(rng.choice(list(SCALES), (3000, 1)), shape)
    is_keeper = np.broadcast_to(np.arange(6) == 0, shape)
    utility = (
        np.vectorize(SCALES.get, otypes=[float])(slot)
        * sum(term * features[name] for name, term in MERIT.items())
        - 2 * is_keeper
        + 0.3 * features["shootout_kicks"] * (slot != "in_play")
    )
    is_taker = (utility + rng.gumbel(size=shape)).argmax(axis=1)[:, None] == np.arange(6)
    columns = features | {"slot": slot, "is_keeper": is_keeper, "is_taker": is_taker}
    columns |= dict(zip(("choice", "player_id"), np.indices(shape), strict=True))
    unused = dict.fromkeys((term.removesuffix("_term") for term in choice.MERIT), 0)
    candidates = pd.DataFrame(unused | {name: x.ravel() for name, x in columns.items()})

    assert_recovered(
        fitted(choice, priors=priors, candidates=candidates),
        priors,
        **{f"{name}_term": term for name, term in MERIT.items()},
        **{"shootout_scale": 0.4, "fifth_slot_scale": 0.8},
        **{"goalkeeper_term": -2, "shootout_kicks_term": 0.3},
    )
