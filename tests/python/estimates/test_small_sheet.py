"""Whole builds of the least that a club might bring."""

import numpy as np
import pytest
from support.dbt import dbt_build, query
from support.fits import crossed_kicks
from support.plans import plan_in

pytestmark = pytest.mark.slow

TEN_KICKS = "taker,outcome\n" + "A,goal\n" * 4 + "B,goal\nB,saved\nB,goal\nC,post\nC,goal\nD,goal\n"


def write_sheet(folder, text):
    (folder / "sheets").mkdir(parents=True, exist_ok=True)
    (folder / "sheets" / "kicks.csv").write_text(text)
    return folder


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return write_sheet(tmp_path_factory.mktemp("data"), TEN_KICKS)


@pytest.fixture(scope="module")
def build(tmp_path_factory, data):
    return dbt_build(tmp_path_factory.mktemp("warehouse"), data=data)


def test_ten_kicks_give_wide_and_sane_intervals(build):
    takers = query(
        build.published, "select prob_lower, prob_median, prob_upper from taker_rankings"
    )
    assert len(takers) == 4
    for lower, median, upper in takers:
        assert 0.45 < lower < 0.7 < median < 0.85 < upper < 0.97
    ranks = query(build.published, "select distinct rank_lower, rank_upper from taker_rankings")
    assert ranks == [(1, 4)]


def test_a_prior_does_not_pass_for_a_finding(build):
    notes = query(
        build.published, "select parameter, note from model_parameters where model = 'conversion'"
    )
    assert [name for name, _ in notes] == ["intercept", "taker_sd"]
    assert all("Mostly assumed, from men's data" in note for _, note in notes)
    assert query(build.published, "select bool_and(is_mostly_assumed) from taker_rankings") == [
        (True,)
    ]


def test_models_without_inputs_are_skipped_with_a_reason(build):
    skipped = dict(
        query(
            build.published, "select model, reason from model_diagnostics where status = 'skipped'"
        )
    )
    assert set(skipped) == {
        *("wrong_way", "post_shot", "placement_by_taker", "height"),
        *("selection", "choice", "circumstances"),
    }
    assert "lineups" in skipped["selection"]
    assert "selection (men): skipped" in build.output
    assert query(build.published, "select count(*) from keeper_rankings") == [(0,)]


def test_with_no_zones_the_rule_for_each_foot_is_the_priors_and_is_marked(build, tmp_path):
    run = plan_in(tmp_path, build.published, ["--us", "new:Elm", "--them", "new:Oak"])
    rules = {foot: rule["side"] for foot, rule in run.data["foot_rules"].items()}
    # A right-footer mostly shoots to his left, which is the keeper's right.
    assert rules == {"right": "right", "left": "left"}
    assert run.says(r"left \(assumed\)")
    assert "rule for each foot is assumed" in run.file("keeper.html").read_text()
    assert query(build.published, "select count(*) from placement_split") == [(0,)]


def test_an_unchanged_fit_is_not_run_again(build, data):
    before = build.query("from taker_rankings")
    again = dbt_build(build.warehouse, data=data, select="finished_fits+,+taker_rankings")
    assert "conversion (men): sampling" in build.output
    assert "sampling" not in again.output
    assert again.query("from taker_rankings") == before


def test_a_side_model_that_does_not_converge_fails_alone(tmp_path):
    """Gamma(0.01, 0.01) is flat over hundreds of orders of magnitude unless someone kicks twice."""
    league = crossed_kicks(600, np.zeros(40), np.zeros(10), np.random.default_rng(1))
    league["outcome"] = league["success"].map({True: "goal", False: "saved"})
    league.loc[[0, 1], ["foot", "shot_zone"]] = "left"
    columns = ["taker_id", "keeper_id", "outcome", "foot", "shot_zone"]
    data = write_sheet(tmp_path / "data", league[columns].to_csv(index=False))
    build = dbt_build(tmp_path / "w", data=data, vars={"priors": "vague", "backtest": False})

    assert "FAILED: placement (men) did not converge in 3 tries" in build.output
    status = dict(query(build.published, "select model, status from model_diagnostics"))
    assert (status["placement"], status["conversion"]) == ("failed", "converged")
    for table, n_rows in {"taker_rankings": 40, "placement_preferences": 0}.items():
        assert query(build.published, f"select count(*) from {table}") == [(n_rows,)]
