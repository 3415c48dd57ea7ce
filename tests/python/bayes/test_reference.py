"""With vague priors on real kicks, the models agree with brms and mgcv."""

import shutil

import duckdb
import numpy as np
import pandas as pd
import pytest
from support.dbt import PROJECT, dbt_build
from support.fits import estimates, fitted, parameters

from spotkick.bayes.models import placement, post_shot, selection, wrong_way

pytestmark = pytest.mark.slow


@pytest.fixture
def whoscored(whoscored_warehouse):
    """Runs a query in the WhoScored build's private database, which has the fits' inputs."""
    with duckdb.connect(whoscored_warehouse.with_name("build.duckdb"), read_only=True) as database:
        yield lambda sql: database.sql(sql).order("all").df()


def brms(reference, name):
    return pd.read_csv(reference / f"brms_{name}.csv", index_col="variable")


def assert_means_agree(ours, theirs, within):
    for name, row in theirs[~theirs.index.str.startswith("added_prob")].iterrows():
        gap = abs(ours.loc[name, "mean"] - row["mean"]) / row["sd"]
        print(f"{name}: {gap:.3f} posterior sd from brms")
        assert gap < within, name


def assert_players_agree(medians, theirs, role):
    prefix = f"added_prob:{role}:"
    expected = theirs[theirs.index.str.startswith(prefix)].rename(lambda x: x.removeprefix(prefix))
    assert len(medians) == len(expected)
    correlation = np.corrcoef(medians[expected.index], expected["q50"])[0, 1]
    print(f"{role}s correlate {correlation:.4f}")
    assert correlation > 0.98


def test_conversion_on_the_bundesliga_sheet(real_data, reference, tmp_path):
    sheets = tmp_path / "data" / "sheets"
    sheets.mkdir(parents=True)
    shutil.copy(real_data / "sheets" / "sheets" / "bundesliga.csv", sheets)
    shutil.copy(PROJECT / "examples" / "mappings" / "bundesliga.yml", sheets)
    build = dbt_build(
        tmp_path / "warehouse",
        data=sheets.parent,
        select="+taker_rankings +keeper_rankings",
        vars={"priors": "vague", "backtest": False},
    )
    theirs = brms(reference, "bundesliga_conversion")
    ours = build.frame(
        "select kind, quantity, mean from intermediate.int_fit_results where model = 'conversion'"
    )
    assert_means_agree(parameters(ours), theirs, within=0.2)

    # brms knew the players by the sheet's own spelling. Row 1 is the header.
    sheet = pd.read_csv(sheets / "bundesliga.csv")
    kicks = build.frame("select source_row - 2 as line, taker_id, keeper_id from kicks")
    kicks = kicks.join(sheet, on="line")
    ranked = {}
    for role, column in {"taker": "penaltytaker", "keeper": "goalkeeper"}.items():
        spelling = kicks.groupby(f"{role}_id")[column].first()
        ranking = build.frame(f"from {role}_rankings order by rank")
        ranked[role] = ranking.set_index(ranking["player_id"].map(spelling))["added_prob_median"]
        assert_players_agree(ranked[role], theirs, role)
    assert ranked["taker"].index[0].startswith("Kaltz")
    assert ranked["keeper"].index[:3].str.startswith("Kargus").any()


def test_wrong_way(whoscored, reference):
    kicks = whoscored("""
        select source_taker_id as taker_id, source_keeper_id as keeper_id, is_wrong_way as success
        from kicks
    """)
    result, theirs = fitted(wrong_way, kicks=kicks), brms(reference, "whoscored_wrong_way")
    assert_means_agree(parameters(result), theirs, within=0.2)
    for role in ("taker", "keeper"):
        assert_players_agree(estimates(result, f"{role}_added_prob")["median"], theirs, role)


def test_placement(whoscored, reference):
    counts = whoscored("from intermediate.int_placement_counts where fold = 'all'")
    result = fitted(placement, counts=counts)
    assert_means_agree(parameters(result), brms(reference, "whoscored_placement"), within=0.25)


def test_selection(whoscored, reference):
    # brms was given the kicks in play, and no goalkeeper term.
    kicks = whoscored(
        "from intermediate.int_lineup_kicks where fold = 'all' and shootout_id is null"
    )
    opportunities = whoscored("""
        select * replace (false as is_keeper) from intermediate.int_selection_opportunities
        where fold = 'all' and not is_shootout
    """)
    result = fitted(selection, kicks=kicks, opportunities=opportunities)
    assert_means_agree(parameters(result), brms(reference, "whoscored_selection"), within=0.25)


def test_post_shot(whoscored, reference):
    mgcv = pd.read_csv(reference / "mgcv_whoscored_post_shot.csv")
    mgcv["point_id"] = mgcv.index.astype(str)
    result = fitted(
        post_shot, shots=whoscored("from intermediate.int_post_shot_shots"), points=mgcv
    )
    ours = estimates(result, "goal_prob").loc[mgcv["point_id"], "mean"].to_numpy()
    n_inside = ((mgcv["lower"] <= ours) & (ours <= mgcv["upper"])).sum()
    print(f"{n_inside} of {len(mgcv)} inside")
    assert n_inside >= 27
