"""Where time is cut, and what is said when it cannot be."""

import duckdb
import pandas as pd
import pytest
from support.made_up_backtest import league_kicks, models_of
from support.models import Models


def split_of(groups, **vars):
    """The kicks in the past and in the test, by group of (season, date, number of kicks)."""
    rows = [
        (f"{group} {i}", season, None if date is None else pd.Timestamp(date))
        for group, (season, date, n_kicks) in enumerate(groups)
        for i in range(n_kicks)
    ]
    connection = duckdb.connect()
    connection.register("given", pd.DataFrame(rows, columns=["kick_id", "year", "day"]))
    connection.execute(
        """
        create table kicks as
        select
            kick_id, year::integer as season_year, year::varchar as season, day::date as match_date,
            'men' as population, 'in_play' as kick_type, 'a' as taker_id, 'goal' as outcome,
            null::varchar as excluded_reason
        from given
        """
    )
    split = Models(connection, **vars).frame("int_backtest_split")
    sides = {int(row.kick_id.split()[0]): row.is_past for row in split.itertuples()}
    return [{True: "past", False: "test", None: None}[sides.get(i)] for i in range(len(groups))]


def test_the_season_that_leaves_nearest_a_fifth_is_the_last():
    seasons = [(2018, None, 100), (2019, None, 60), (2020, None, 20), (2021, None, 25)]
    assert split_of(seasons) == ["past", "past", "test", "test"]


@pytest.mark.parametrize("last_season", [2018, "2018/19", 2019])
def test_the_last_season_can_be_named(last_season):
    seasons = [(2018, None, 30), (2020, None, 100), (2021, None, 30)]
    assert split_of(seasons, backtest_last_season=last_season) == ["past", "test", "test"]


def test_dates_serve_where_no_season_would():
    days = [(2019, "2019-09-01", 5), (2020, "2020-09-01", 80), (2020, "2020-10-01", 20)]
    assert split_of(days) == ["past", "past", "test"]


def test_a_kick_before_the_last_past_one_is_never_tested_on():
    overlapping = [(2020, "2021-05-20", 100), (2021, "2021-03-01", 9), (2021, "2021-08-01", 25)]
    assert split_of(overlapping) == ["past", None, "test"]


def test_a_kick_of_unknown_time_is_on_neither_side():
    assert split_of([(2020, None, 80), (2021, None, 20), (None, None, 9)]) == ["past", "test", None]


def test_the_status_says_what_was_trained_and_tested_on(league):
    kicks = league_kicks()
    n_later = (kicks["season"] == "2025/26").sum()
    status = league.frame("backtest_status").set_index("task")
    assert set(status["status"]) == {"scored"}
    assert status.loc["goal", "trained_to":].tolist() == [
        *("2024/25", "2025/26", "2025/26"),
        *(len(kicks) - n_later, n_later),
    ]


@pytest.mark.parametrize(
    ("dropped", "vars", "reason"),
    [
        ([], {"backtest": False}, "The setting backtest is false."),
        (["date", "season"], {}, "no time order"),
        ([], {"backtest_last_season": 2025}, "20 on each side of the end of season 2025"),
    ],
)
def test_a_skipped_backtest_has_a_reason_and_no_scores(tmp_path, dropped, vars, reason):
    models = models_of(league_kicks()[::5].drop(columns=dropped), tmp_path, **vars)
    status = models.frame("backtest_status")
    assert set(status["status"]) == {"skipped"}
    assert status["reason"].str.contains(reason, regex=False).all()
    assert models.frame("backtest_scores").empty
    assert models.frame("backtest_calibration").empty


def test_a_task_without_its_data_is_skipped_alone(tmp_path):
    kicks = league_kicks().query("kick_type == 'in_play'").drop(columns=["on_pitch", "own_keeper"])
    kicks.loc[kicks["season"] < "2025/26", "dive_zone"] = None
    models = models_of(kicks, tmp_path)
    reasons = models.frame("backtest_status").set_index("task")["reason"].dropna()
    assert set(models.frame("backtest_scores")["task"]) == {"goal", "placement"}
    assert "dive zone, and there are none to train on" in reasons["wrong_way"]
    assert "lineups" in reasons["taker_choice"]
    assert "10 or more complete shootouts" in reasons["shootout_winner"]
