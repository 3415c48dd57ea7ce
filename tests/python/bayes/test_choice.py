"""`choice` finds the values that made simulated picks."""

import numpy as np
import pandas as pd
import pytest
from support.fits import assert_recovered, fitted

from spotkick.bayes.models import choice

pytestmark = pytest.mark.slow

MERIT = {"forward": 1.0, "defender": -0.8, "kicks": 1.2, "took_latest": 0.4, "passed_over": -0.9}
ORDER = {"shootout_kicks": 0.3, "same_slot": 1.4, "career_kicks": 0.35}
SLOTS = {"first_slot": 0.3, "fifth_slot": 1.0}


@pytest.mark.parametrize("priors", ["vague", "informed"])
def test_recovery(priors):
    rng, shape = np.random.default_rng(3), (4000, 6)
    features = {name: rng.integers(2, size=shape) for name in (*MERIT, *ORDER)}
    slot = np.broadcast_to(rng.choice(["in_play", "shootout", *SLOTS], (4000, 1)), shape)
    is_keeper = np.broadcast_to(np.arange(6) == 0, shape)
    merit, order = (sum(x * features[name] for name, x in y.items()) for y in (MERIT, ORDER))
    order += features["career_kicks"] * sum(x * (slot == name) for name, x in SLOTS.items())
    utility = np.where(slot == "in_play", merit, 0.3 * merit + order) - 2 * is_keeper
    is_taker = (utility + rng.gumbel(size=shape)).argmax(axis=1)[:, None] == np.arange(6)
    columns = features | {"slot": slot, "is_keeper": is_keeper, "is_taker": is_taker}
    columns |= dict(zip(("choice", "player_id"), np.indices(shape), strict=True))
    unused = dict.fromkeys((term.removesuffix("_term") for term in choice.MERIT), 0)
    candidates = pd.DataFrame(unused | {name: x.ravel() for name, x in columns.items()})

    assert_recovered(
        fitted(choice, priors=priors, candidates=candidates),
        priors,
        **{f"{name}_term": term for name, term in (MERIT | ORDER | SLOTS).items()},
        shootout_scale=0.3,
        goalkeeper_term=-2,
    )
