"""Tells, against SciPy's exact test and on simulated clubs."""

import duckdb
import numpy as np
import pytest
from scipy import stats
from support.models import Models

from spotkick.simulate.club import simulate_club


def models_of(log):
    connection = duckdb.connect(config={"threads": 1})
    connection.register("log", log.reset_index(names="kick_id"))
    connection.execute("""
        create table kicks as
        select *, 'men' as population, taker as taker_id, outcome = 'goal' as is_goal,
            null::varchar as excluded_reason
        from log;
        create table players as select distinct taker as player_id, taker as player_name from log;
        create table kick_cues as
        unpivot (select kick_id, run_up, drill from log)
        on run_up, drill into name cue value cue_value
    """)
    return Models(connection)


def test_counts_are_the_logs_and_p_values_are_fishers_times_one_size_of_search():
    log = simulate_club(3, is_planted=True).log
    sizes = []
    for row in models_of(log).frame("taker_tells").itertuples():
        own = log[log["taker"] == row.player_id]
        has = own[row.cue] == row.cue_value
        shown = (
            own["shot_zone"] == row.shot_zone
            if row.tells_of == "side"
            else own["outcome"] == "goal"
        )
        assert (row.n_kicks, row.n_shown) == (has.sum(), shown[has].sum())
        assert (row.n_other_kicks, row.n_other_shown) == ((~has).sum(), shown[~has].sum())
        if row.p_value < 1:
            table = stats.contingency.crosstab(has, shown).count
            alone = min(stats.fisher_exact(table, way).pvalue for way in ("less", "greater"))
            sizes.append(row.p_value / alone)
    assert sizes == pytest.approx([n_that_could_be_clear(log)] * max(len(sizes), 1))


def n_that_could_be_clear(log):
    return sum(
        stats.hypergeom.pmf(min(n_kicks, n_shown), len(own), n_shown, n_kicks) <= 0.02
        for _, own in log.groupby("taker")
        for n_kicks in [*own["run_up"].value_counts(), *own["drill"].value_counts()]
        for n_shown in [*own["shot_zone"].value_counts(), *own["outcome"].value_counts()]
    )


def test_a_planted_tell_is_found_and_others_seldom_are():
    found, false = 0, 0
    for seed in range(40):
        club = simulate_club(seed, is_planted=seed >= 20)
        models = models_of(club.log)
        clear = set(
            models.query("select player_id, cue_value, shot_zone from taker_tells where is_clear")
        )
        planted = {(club.teller, "angled", "left"), (club.teller, "straight", "right")}
        found += bool(clear & planted)
        false += bool(clear - planted or models.query("from cue_effects where is_clear"))
    assert found >= 18
    assert false <= 1


def test_a_cue_that_changes_one_takers_scoring_or_everyones_is_found():
    log = simulate_club(1, is_planted=True).log
    is_tired, luck = log["drill"] == "tired", np.random.default_rng(0).random(len(log))
    is_first = log["taker"] == "Simulated taker 1"
    one = log.assign(outcome=log["outcome"].mask(is_tired & is_first, "saved"))
    assert ("Simulated taker 1", "tired", 0) in models_of(one).query(
        "select player_id, cue_value, n_shown from taker_tells where is_clear and shot_zone is null"
    )

    everyone = log.assign(outcome=log["outcome"].mask(is_tired & (luck < 0.25), "saved"))
    [row] = models_of(everyone).frame("cue_effects", "cue_value = 'tired'").itertuples()
    assert row.is_clear
    assert row.lower < -0.25 * (log["outcome"] == "goal").mean() < row.upper


def test_a_drill_that_only_the_poor_takers_do_is_not_blamed():
    log = simulate_club(1, is_planted=False).log
    rate = (log["outcome"] == "goal").groupby(log["taker"]).transform("mean")
    share = np.where(rate < rate.median(), 0.95, 0.05)
    is_extra = np.random.default_rng(0).random(len(log)) < share
    log["drill"] = np.where(is_extra, "extra", "usual")
    assert (
        stats.chi2_contingency(stats.contingency.crosstab(is_extra, log["outcome"]).count).pvalue
        < 1e-3
    )
    assert models_of(log).query("from cue_effects where is_clear") == []
