"""The worth of calls and labels, on a few kicks that can be worked out by hand."""

import duckdb
import pytest
from scipy.stats import binomtest
from support.models import Models

STOPS = {"side_matched": 0.4, "side_unmatched": 0.1, "centre_stayed": 0.7, "centre_dived": 0.2}


def models_with(kicks):
    """Each kick has a taker, a drawing, where it went, the call and the labels."""
    connection = duckdb.connect()
    connection.execute("""
        create table int_fit_results (
            model text, error text, population text, quantity text, mean double);
        create table int_backtest_advice (
            task text default 'placement', population text default 'men',
            kick_id text default uuid(), taker_id text, drawing text, event text, called_zone text,
            labels text[]);
        create view int_backtest_cases as select task, kick_id as case_id from int_backtest_advice;
    """)
    connection.executemany(
        "insert into int_fit_results values ('dive', null, 'men', 'stop_' || ?, ?)", STOPS.items()
    )
    connection.executemany(
        "insert into int_backtest_advice values (default, default, default, ?, ?, ?, ?, ?)", kicks
    )
    return Models(connection)


def test_each_rule_is_credited_by_where_the_shot_went():
    kicks = [
        ("a", "one", "dominant", "dominant", []),
        ("a", "one", "centre", "dominant", []),
        ("b", "one", "non_dominant", "non_dominant", []),
        ("c", "one", "dominant", "dominant", []),
    ]
    found = models_with(kicks).frame("backtest_dive_calls").set_index("rule")
    assert found["stops_per_100"].to_dict() == pytest.approx(
        {
            "guessing": (25 + 20 + 25 + 25) / 4,
            "foot": (40 + 20 + 10 + 40) / 4,
            "foot_and_record": 35,
        }
    )
    # The three takers' residuals are -15, 22.5 and -7.5.
    assert found.loc["foot_and_record", "difference":].tolist() == pytest.approx(
        [7.5, (787.5 * 3 / 2) ** 0.5 / 4]
    )


@pytest.mark.parametrize("kicks_each", [1, 4])
def test_a_label_is_set_beside_kicks_drawn_alike_and_a_takers_repeats_count_once(kicks_each):
    labelled = [
        (taker, "wide", zone, "dominant", ["uses_the_middle"])
        for taker, zone in zip("abcde", ["centre"] * 3 + ["dominant"] * 2, strict=True)
    ]
    others = [("f", drawing, "dominant", "dominant", []) for drawing in ("wide", "narrow")] * 5
    found = models_with((labelled + others) * kicks_each).frame("backtest_labels")
    found = found.set_index("label")

    interval = binomtest(3, 5).proportion_ci(method="wilson")
    assert found.loc["uses_the_middle", "n_kicks":].tolist() == pytest.approx(
        [5 * kicks_each, 5, 0.6, *interval, 0.3]
    )
    assert found.loc["lifts_it", "n_kicks"] == 0
    assert found.loc["lifts_it", "share":].isna().all()
