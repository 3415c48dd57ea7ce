"""`training` on simulated clubs. `python -m benchmarks clubs` does the same with whole builds."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit, logit
from support.fits import assert_recovered, crossed_kicks, estimates, fitted, parameters

from spotkick.bayes.models import training
from spotkick.simulate.club import simulate_club

pytestmark = pytest.mark.slow


def test_it_recovers_its_spreads_and_what_sets_two_squads_apart():
    rng = np.random.default_rng(1)
    takers, keepers = rng.normal(0, 0.6, 300), rng.normal(0, 0.2, 60)
    squads = [
        crossed_kicks(10_000, takers, keepers, rng, level).assign(squad=name, day=np.nan)
        for name, level in [("first", 1.3), ("youth", 0.7)]
    ]
    result = fitted(training, kicks=pd.concat(squads, ignore_index=True))
    assert_recovered(result, "informed", taker_sd=0.6, keeper_sd=0.2)
    first, youth = (parameters(result)["mean"][f"squad_offset[{x}]"] for x in ("first", "youth"))
    assert first - youth == pytest.approx(0.6, abs=0.1)


def judged(seed, is_planted):
    club = simulate_club(seed, is_planted)
    log, today = club.log, club.truth["last"]
    kicks = pd.DataFrame({"taker_id": log["taker"], "keeper_id": log["keeper"], "squad": "ours"})
    kicks = kicks.assign(success=log["outcome"] == "goal", day=log["match_date"].astype(int))
    result = fitted(training, kicks=kicks)

    rates = kicks.groupby("taker_id")["success"].mean()
    ours, raw = (x.nlargest(5).index for x in (estimates(result, "taker_standing")["mean"], rates))
    keepers = np.mean(list(estimates(result, "keeper_effect")["draws"]), axis=0)
    level = keepers + parameters(result)["draws"]["intercept"]
    chances = expit(level + np.stack(estimates(result, "taker_effect")["draws"][today.index]))
    change = estimates(result, "taker_change").reindex(today.index)
    true_change = logit(today) - logit(club.truth["first"])
    everyone = result[result["quantity"].isin(["taker_change", "keeper_change"])]
    return {
        "gain over raw rate": today[ours].mean() - today[raw].mean(),
        "chances covered": today.between(*np.quantile(chances, [0.025, 0.975], axis=1)).mean(),
        "changes covered": true_change.between(change["lower"], change["upper"]).mean(),
        "firm": (everyone["lower"] * everyone["upper"] > 0).any(),
        "rise found": estimates(result, "taker_changed")["mean"].get(club.riser, 0) >= 0.4,
    }


def test_the_five_the_intervals_and_the_verdicts_hold_over_many_clubs():
    calm = pd.DataFrame(judged(seed, False) for seed in range(20))
    planted = pd.DataFrame(judged(seed, True) for seed in range(20, 40))
    both = pd.concat([calm, planted])
    print(calm.mean(), planted.mean(), sep="\n")
    assert both["gain over raw rate"].mean() >= 0
    assert 0.92 <= both["chances covered"].mean() <= 0.99
    assert both["changes covered"].mean() >= 0.93
    assert calm["firm"].sum() <= 1
    assert planted["rise found"].mean() > 0.5
