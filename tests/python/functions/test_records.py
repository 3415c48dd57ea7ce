"""how_good and next_placement against published figures and SciPy."""

import itertools
import shutil

import duckdb
import numpy as np
import pandas as pd
import pytest
from scipy import optimize, special, stats
from support.fits import zone_counts
from support.habits import true_chances
from support.made_up import N_DRAWS

from spotkick.bayes.models import placement
from spotkick.bayes.posterior import Posterior


@pytest.mark.parametrize(
    ("goals", "kicks", "printed"),
    [
        (0, 0, (75.0, 58.1, 89.0)),
        (4, 4, (79.2, 64.5, 91.0)),
        (0, 2, (68.2, 51.3, 83.2)),
        (9, 10, (80.0, 67.1, 90.6)),
        (45, 50, (85.7, 78.3, 91.9)),
    ],
)
def test_how_good_gives_the_published_figures(call, goals, kicks, printed):
    row = call("how_good", goals, kicks, prior_rate=0.75, prior_kicks=20, level=0.9).iloc[0]
    assert tuple(round(100 * row[name], 1) for name in ("estimate", "lower", "upper")) == printed
    assert row.own_record_weight == pytest.approx(kicks / (kicks + 20))


@pytest.mark.parametrize(("worth", "printed"), [(4, 87.5), (200, 75.5)])
def test_a_heavier_prior_shrinks_more(call, worth, printed):
    row = call("how_good", 4, 4, prior_rate=0.75, prior_kicks=worth).iloc[0]
    assert round(100 * row.estimate, 1) == printed


def test_how_good_agrees_with_scipy_from_tiny_shapes_to_huge(made_up_warehouse):
    records = [(0, 0), (0, 1), (1, 1), (3, 7), (0, 5000), (5000, 5000), (7e8, 1e9), (1, 1e9)]
    cases = pd.DataFrame(
        [
            (*record, *rest)
            for record, *rest in itertools.product(
                records,
                [0.001, 0.025, 0.5, 0.75, 0.999],
                [0.001, 0.3, 2, 70, 1e7],
                [0.1, 0.9, 0.999],
            )
        ],
        columns=["goals", "attempts", "rate", "worth", "level"],
    )
    with duckdb.connect(made_up_warehouse, read_only=True) as connection:
        connection.register("cases", cases)
        found = connection.sql(
            "from cases, how_good(goals, attempts,"
            " prior_rate := cases.rate, prior_kicks := cases.worth, level := level)"
        ).df()
    assert len(found) == len(cases)
    posterior = stats.beta(
        found.rate * found.worth + found.goals,
        (1 - found.rate) * found.worth + (found.attempts - found.goals),
    )
    np.testing.assert_allclose(found.estimate, posterior.mean())
    np.testing.assert_allclose(found.lower, posterior.ppf((1 - found.level) / 2), atol=2e-5)
    np.testing.assert_allclose(found.upper, posterior.ppf((1 + found.level) / 2), atol=2e-5)


@pytest.mark.parametrize(
    ("options", "rate", "worth"),
    [({}, 0.78, 70), ({"role": "keeper"}, 0.77, 90), ({"prior_kicks": 10}, 0.78, 10)],
)
def test_the_prior_defaults_to_the_fitted_one(call, options, rate, worth):
    row = call("how_good", 4, 5, **options).iloc[0]
    assert row.estimate == pytest.approx((rate * worth + 4) / (worth + 5))
    assert row.population == "men"


def test_a_stated_prior_needs_no_fit(call):
    row = call("how_good", 1, 1, prior_rate=0.5, prior_kicks=2, population="women").iloc[0]
    assert (row.estimate, row.population) == (pytest.approx(2 / 3), "women")


@pytest.mark.parametrize(
    "counts", [(0, 0, 0), (5, 1, 0), (0, 9, 1), (4, 67, 4), (0, 0, 40), (4000, 3000, 0)]
)
def test_next_placement_mixes_over_the_draws_and_the_kinds_of_taker(call, made, counts):
    found = call("next_placement", *counts, level=0.9)

    assert list(found.zone) == ["dominant", "non_dominant", "centre"]
    chances = true_chances(made.draws("placement"), counts, repeats=2000).reshape(3, -1)
    assert list(found.estimate) == pytest.approx(chances.mean(axis=1), abs=5e-4)
    ends = np.quantile(chances, [0.05, 0.95], axis=1)
    # With a strong habit, a Beta only stands in for a side's chance.
    np.testing.assert_allclose([found.lower, found.upper], ends, atol=0.01)


@pytest.mark.parametrize("counts", [(0, 0, 0), (5, 1, 0), (0, 0, 40), (4000, 3000, 0)])
def test_next_placement_in_the_original_form(made_up_warehouse, made, tmp_path, counts):
    phi = made.parameter("placement", "phi")
    logits = [made.parameter("placement", name) for name in ("non_dominant_logit", "centre_logit")]
    alphas = phi * special.softmax([0 * phi, *logits], axis=0) + np.array(counts)[:, None]

    with duckdb.connect(shutil.copy(made_up_warehouse, tmp_path)) as connection:
        connection.execute("delete from posterior.parameter_draws where parameter like 'habit%'")
        found = connection.execute("from next_placement(?, ?, ?, level := 0.9)", counts).df()

    for row, alpha in zip(found.itertuples(), alphas, strict=True):
        each_draw = stats.beta(alpha, alphas.sum(axis=0) - alpha)
        ends = [
            optimize.brentq(lambda x, p=p, d=each_draw: d.cdf(x).mean() - p, 0, 1)
            for p in (0.05, 0.95)
        ]
        assert row.estimate == pytest.approx(each_draw.mean().mean())
        assert [row.lower, row.upper] == pytest.approx(ends, abs=1e-4)


@pytest.mark.parametrize("counts", [(0, 1, 0), (0, 8, 1), (4, 67, 4), (30, 25, 20)])
def test_next_placement_is_the_models_prediction(call, made, counts):
    draws = made.draws("placement")
    problem = placement.prepare(zone_counts([counts]))
    draws["centre_offset"] = np.empty((0, N_DRAWS))
    posterior = Posterior(draws, {"centre_offset": "source"}, problem, seed=1)
    estimates = {x.quantity: x.draws[-1].mean() for x in placement.estimates(posterior)}

    for row in call("next_placement", *counts).itertuples():
        assert row.estimate == pytest.approx(estimates[f"expected_{row.zone}"], abs=1e-5)
        assert row.estimate == pytest.approx(estimates[f"prob_{row.zone}"], abs=0.02)
        assert row.own_record_weight == pytest.approx(estimates["own_record_weight"], abs=1e-5)
