"""The worth of dive calls, on a few kicks that can be worked out by hand."""

import duckdb
import pytest
from support.models import Models

# Where it went, and the chance of the dominant side by the taker's record. The centre has 10%.
KICKS = [
    ("a", "dominant", 0.6),
    ("a", "centre", 0.6),
    ("b", "non_dominant", 0.2),
    ("c", "dominant", 0.5),
]
STOPS = {"side_matched": 0.4, "side_unmatched": 0.1, "centre_stayed": 0.7, "centre_dived": 0.2}


def test_each_rule_is_credited_by_where_the_shot_went():
    connection = duckdb.connect()
    connection.execute("""
        create table int_fit_results (
            model text, error text, population text, quantity text, mean double);
        create table int_scored_predictions (
            task text default 'placement', population text default 'men', predictor text,
            case_id text, one_group text, event text, happened boolean, probability double);
    """)
    connection.executemany(
        "insert into int_fit_results values ('dive', null, 'men', 'stop_' || ?, ?)", STOPS.items()
    )
    connection.executemany(
        "insert into int_scored_predictions values (default, default, ?, ?, ?, ?, ?, ?)",
        [
            (predictor, kick, taker, zone, zone == went, chance)
            for kick, (taker, went, his) in enumerate(KICKS)
            for predictor, share in [("spotkick", his), ("base_rate", 0.5)]
            for zone, chance in [
                ("dominant", share),
                ("non_dominant", 0.9 - share),
                ("centre", 0.1),
            ]
        ],
    )
    found = Models(connection).frame("backtest_dive_calls").set_index("rule")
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
