"""Each model's `predict`: equal to its PyMC model for known players, and fair to unseen ones."""

import numpy as np
import pandas as pd
import pymc as pm
import pytensor
import pytest
from scipy import stats
from scipy.special import expit
from support.fits import made_up_posterior, zone_counts
from support.small_problems import SMALL_INPUTS

from spotkick.bayes.interface import FEET, pymc_model
from spotkick.bayes.models import conversion, dive, placement, selection
from spotkick.bayes.models.parts.zones import ZONES
from spotkick.bayes.posterior import Posterior
from spotkick.build.fits.stored_fit import model_named

IN_NUMPY = pytensor.compile.Mode("py", None)


def columns(frame):
    return {name: frame[name].to_numpy() for name in frame}


class Drawn:
    """A model on small data, with two draws from its prior standing in for a posterior."""

    def __init__(self, name):
        self.model, self.inputs = model_named(name), SMALL_INPUTS[name](1)
        problem = self.model.prepare(**self.inputs)
        self.built = pymc_model(self.model, problem, self.model.PRIORS["informed"])
        variables = self.built.unobserved_RVs
        values = pm.draw(variables, 2, random_seed=1, mode=IN_NUMPY)
        draws = {x.name: value.T for x, value in zip(variables, values, strict=True)}
        dims = {name: dims[0] for name, dims in self.built.named_vars_to_dims.items()}
        self.posterior = Posterior(draws, dims, problem, seed=1)

    def parameters(self, observed):
        """Of that variable's distribution, in the second draw."""
        node, free = self.built[observed].owner, self.built.free_RVs
        outputs = list(node.op.dist_params(node))
        function = pytensor.function(free, outputs, mode=IN_NUMPY, on_unused_input="ignore")
        return function(*(self.posterior[x.name][..., 1] for x in free))

    def assert_predicts(self, rows, chances):
        predicted = self.model.predict(columns(rows), self.posterior)[:, 1]
        np.testing.assert_allclose(predicted, chances, atol=2e-6)


@pytest.mark.parametrize("name", ["conversion", "wrong_way", "selection", "circumstances"])
def test_a_kick(name):
    drawn = Drawn(name)
    [chance] = drawn.parameters("wrong_way" if name == "wrong_way" else "goal")
    drawn.assert_predicts(drawn.inputs["kicks"], chance)


def test_a_kick_in_training():
    drawn = Drawn("training")
    drawn.assert_predicts(drawn.posterior.problem.context, *drawn.parameters("goal"))


def test_being_picked():
    drawn = Drawn("selection")
    rows = drawn.inputs["opportunities"]
    slot = rows["is_shootout"].map({True: "shootout", False: "in_play"})
    drawn.assert_predicts(rows.assign(slot=slot), drawn.parameters("taken")[1])


def test_a_choice():
    drawn = Drawn("choice")
    rows, [chances] = drawn.inputs["candidates"], drawn.parameters("chosen")
    drawn.assert_predicts(rows, chances[rows["choice"], rows.groupby("choice").cumcount()])


def test_a_shot_on_target():
    drawn = Drawn("post_shot")
    shots = drawn.inputs["shots"].sort_values("foot", kind="stable")
    drawn.assert_predicts(shots, *drawn.parameters("goal"))


def test_a_takers_own_zones():
    drawn = Drawn("placement_by_taker")
    centre, weak_side = (drawn.parameters(zone)[1] for zone in ("centre", "non_dominant"))
    chances = [(1 - centre) * (1 - weak_side), (1 - centre) * weak_side, centre]
    for zone, chance in zip(ZONES, chances, strict=True):
        drawn.assert_predicts(drawn.inputs["counts"].assign(event=zone), chance)


def test_a_dive_and_its_worth():
    drawn = Drawn("dive")
    drawn.assert_predicts(pd.DataFrame({"case": list(dive.STOPS)}), drawn.parameters("stopped")[1])
    dives, (n, alpha, beta) = drawn.inputs["dives"], drawn.parameters("centre")
    rows = dives.assign(event="centre")
    drawn.assert_predicts(rows, (alpha + dives["centre"]) / (alpha + beta + n))
    drawn.assert_predicts(rows.assign(keeper_id="new"), alpha / (alpha + beta))


def test_what_a_zone_scores():
    drawn = Drawn("dive")
    drawn.assert_predicts(drawn.inputs["aims"], drawn.parameters("goals")[1])


def test_a_habits_evidence_is_that_of_foretelling_each_dive_from_those_before():
    drawn = Drawn("dive")
    row = drawn.inputs["dives"].iloc[0]
    prior = np.array(dive.concentrations(drawn.posterior))[:, FEET.index(row["foot"])]
    seen, expected = np.zeros((3, 1)), 0
    for zone in np.random.default_rng(0).permutation(np.repeat(range(3), list(row[list(ZONES)]))):
        by_record, by_split = (x[zone] / x.sum(axis=0) for x in (prior + seen, prior))
        expected += np.log(by_record / by_split)
        seen[zone] += 1
    [found] = [
        x.draws[list(x.labels).index(row["keeper_id"])]
        for x in dive.estimates(drawn.posterior)
        if (x.quantity, x.foot) == ("habit_evidence", row["foot"])
    ]
    np.testing.assert_allclose(found, expected, rtol=1e-6)


def test_a_height_adds_the_takers_record():
    drawn = Drawn("height")
    counts, (n, alpha, beta) = drawn.inputs["counts"], drawn.parameters("low")
    own = counts["is_reference"].to_numpy()
    records = [[record] for record in counts.to_dict("records")]
    rows = counts.assign(event="low", records=records)[own]
    drawn.assert_predicts(rows, ((alpha + counts["low"]) / (alpha + beta + n))[own])
    others = counts.assign(event="low", records=[[]] * len(counts))
    drawn.assert_predicts(others, alpha / (alpha + beta))


def test_a_placement_adds_the_takers_record_on_the_reference_scale():
    problem = placement.prepare(zone_counts([[1, 1, 1]], "wide", is_reference=False))
    # The split is 50, 40 and 10%. The other source's centre has three times the odds: 25%.
    logits = {"non_dominant_logit": (np.log(0.8), 0), "centre_logit": (np.log(0.2), 0)}
    posterior = made_up_posterior(problem, 4, phi=(30, 0), centre_offset=([np.log(3)], 0), **logits)

    def predicted(source, *records):
        records = [dict(zip(["source", *ZONES], record, strict=True)) for record in records]
        rows = {"event": np.array(ZONES), "source": np.full(3, source), "records": [records] * 3}
        return placement.predict(rows, posterior)[:, 0]

    np.testing.assert_allclose(predicted("unseen"), [0.5, 0.4, 0.1], rtol=1e-6)
    np.testing.assert_allclose(predicted("wide"), np.divide([5, 4, 3], 12), rtol=1e-6)
    own = predicted("reference", ("reference", 10, 0, 0))
    np.testing.assert_allclose(own, np.divide([25, 12, 3], 40), rtol=1e-6)
    # Of 30 kicks to the wide centre, 12 stay there and 18 go to the sides as 5 to 4.
    mixed = predicted("reference", ("reference", 10, 0, 0), ("wide", 0, 0, 30))
    np.testing.assert_allclose(mixed, np.divide([35, 20, 15], 70), rtol=1e-6)


def scoring(model, **more):
    problem = model.prepare(**SMALL_INPUTS[model.__name__.split(".")[-1]](1))
    effects = {"taker_effect": (0, 0.1), "keeper_effect": (0, 0.1)}
    spreads = {"taker_sd": (0.9, 0), "keeper_sd": (0.6, 0)}
    return made_up_posterior(problem, intercept=(1.2, 0), **effects, **spreads, **more)


def kick(taker, keeper):
    return columns(pd.DataFrame({"taker_id": taker, "keeper_id": keeper, "kick_type": "in_play"}))


def test_an_unseen_player_is_drawn_from_the_rest_and_an_unnamed_keeper_is_average():
    posterior = scoring(conversion)
    chances = conversion.predict(kick(["new", "new"], [None, "new"]), posterior)
    expected = [stats.norm(1.2, sd).expect(expit) for sd in (0.9, np.hypot(0.9, 0.6))]
    # Taking them for average players would be out by 0.03 and 0.04.
    np.testing.assert_allclose(chances.mean(axis=1), expected, atol=0.003)
    alone = conversion.predict(kick(["other", "new"], [None, None]), posterior)
    np.testing.assert_array_equal(alone[1], chances[0])
    assert abs(np.corrcoef(alone)[0, 1]) < 0.06


def test_one_who_never_took_a_kick_is_judged_by_how_he_was_passed_over():
    posterior = scoring(selection, rho=(0.8, 0), selection_sd=(2, 0), selection_effect=(-3, 0))
    chances = selection.predict(kick(["7", "new"], [None, None]), posterior).mean(axis=1)
    passed_over, unseen = stats.norm(1.2 - 0.8 * 0.9 * 1.5, 0.9 * 0.6), stats.norm(1.2, 0.9)
    np.testing.assert_allclose(
        chances, [x.expect(expit) for x in (passed_over, unseen)], atol=0.003
    )
