"""When the models are fitted again, and what is said when the backtest cannot run."""

import duckdb
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.made_up_backtest import league_kicks, models_of
from support.models import Models


def folds_of(groups, **vars):
    """The kicks of each fold of `goal`, from groups of (season, date, number of kicks)."""
    rows = [
        (f"{group} {i}", group, season, None if date is None else pd.Timestamp(date))
        for group, (season, date, n_kicks) in enumerate(groups)
        for i in range(n_kicks)
    ]
    connection = duckdb.connect()
    connection.register("given", pd.DataFrame(rows, columns=["kick_id", "source", "label", "day"]))
    connection.execute(
        """
        create table kicks as
        select
            kick_id, source, label::varchar as season, left(season, 4)::integer as season_year,
            day::date as match_date, 'men' as population, 'in_play' as kick_type, 'a' as taker_id,
            'goal' as outcome, null as excluded_reason, 'left' as foot, null as is_wrong_way,
            null as shot_zone, null as shot_height, null as match_id, source as source_file,
            1 as source_row, null as competition
        from given;
        create table risk_sets (kick_id text);
        create table players (
            player_id text, foot text, foot_source text, foot_apart_from_penalties text
        );
        """
    )
    return Models(connection, **vars).frame("int_fold_kicks")


def plan_of(groups, **vars):
    """For each fit in turn, the groups that it is fitted on and those that it predicts."""
    plan = [
        (
            set(fold.query("not is_held_out")["source"]),
            set(fold.dropna(subset="asked_on")["source"]),
        )
        for _, fold in folds_of(groups, **vars).groupby("fold")
    ]
    return sorted(plan, key=lambda fit: len(fit[0]))


def test_a_model_is_fitted_again_as_its_kicks_grow():
    sizes = [15, 10, 30, 30, 100, 200, 300, 10]
    seasons = [(f"{2010 + i}/{11 + i}", None, n_kicks) for i, n_kicks in enumerate(sizes)]
    # 25, 85, 385 and 685 kicks are the first to pass 20, 80, 320 and 640.
    assert plan_of(seasons) == [
        ({0, 1}, {2, 3}),
        ({0, 1, 2, 3}, {4, 5}),
        ({0, 1, 2, 3, 4, 5}, {6}),
        ({0, 1, 2, 3, 4, 5, 6}, {7}),
    ]


@pytest.mark.parametrize("last_season", [2019, "2019/20", 2020])
def test_the_last_season_before_the_test_can_be_named(last_season):
    seasons = [("2018", None, 30), ("2019", None, 30), ("2021", None, 30), ("2022", None, 5)]
    assert plan_of(seasons, backtest_last_season=last_season) == [({0, 1}, {2}), ({0, 1, 2}, {3})]


def test_an_undated_kick_is_known_only_when_its_season_is_over():
    groups = [("2019/20", None, 20), ("2019/20", "2020-05-01", 5), ("2020", None, 5)]
    assert plan_of([*groups, ("2020/21", "2020-09-01", 5)]) == [({0, 1}, {3})]


def test_a_kick_of_unknown_time_is_never_used():
    assert plan_of([("2020", None, 20), ("2021", None, 5), (None, None, 30)]) == [({0}, {1})]


SEASONS = st.builds(
    lambda year, n: (f"{year}/{year % 100 + 1}", None, n),
    st.integers(2010, 2013),
    st.integers(1, 40),
)
DAYS = st.builds(
    lambda day, n: (str(day.year), day, n),
    st.dates(pd.Timestamp("2010").date(), pd.Timestamp("2014").date()),
    st.integers(1, 40),
)


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.lists(SEASONS | DAYS, min_size=5, max_size=10))
def test_each_kick_is_predicted_once_and_by_a_fit_on_earlier_kicks(groups):
    kicks = folds_of(groups)
    assert kicks.dropna(subset="asked_on")["kick_id"].is_unique
    for _, fold in kicks.groupby("fold"):
        fitted = fold.query("not is_held_out")
        assert len(fitted) >= 20
        assert fitted["known_on"].max() <= fold["asked_on"].min()


def test_the_status_says_what_was_trained_and_tested_on(league):
    days = league_kicks()["date"].sort_values()
    n_first = (days <= days.iloc[19]).sum()
    status = league.frame("backtest_status").set_index("task")
    assert set(status["status"]) == {"scored"}
    # The fits that are left with later kicks to predict.
    n_fits = len({days.iloc[n - 1] for n in (20, 80, 320, 640)} - {days.max()})
    assert status.loc["goal", "trained_to":].tolist() == [
        *("2022/23", "2022/23", "2025/26"),
        *(n_first, len(days) - n_first, n_fits),
    ]


@pytest.mark.parametrize(
    ("dropped", "vars", "reason"),
    [
        ([], {"backtest": False}, "The setting backtest is false."),
        (["date", "season", "x_m", "z_m"], {}, "no time order"),
        ([], {"backtest_last_season": 2025}, "by the end of season 2025, and later ones"),
    ],
)
def test_a_skipped_backtest_has_a_reason_and_no_scores(tmp_path, dropped, vars, reason):
    models = models_of(league_kicks()[::5].drop(columns=dropped), tmp_path, **vars)
    status = models.frame("backtest_status")
    assert set(status["status"]) == {"skipped"}
    assert status["reason"].str.contains(reason, regex=False).all()
    assert models.frame("backtest_scores").empty
    assert models.frame("backtest_calibration").empty


def test_with_no_time_order_habits_are_tested_on_each_takers_later_rows(tmp_path):
    kicks = league_kicks().drop_duplicates(["match", "taker_id"]).drop(columns=["date", "season"])
    models = models_of(kicks, tmp_path)
    assert set(models.frame("backtest_scores")["task"]) == {"placement", "height"}
    asked = models.frame("int_held_out_heights", "reading = 'judged'").set_index("case_id")
    rows = models.frame("kicks").set_index("kick_id").sort_values("source_row")
    n_earlier = rows.groupby("taker_id").cumcount()
    n_given = asked["records"].map(lambda records: sum(x["low"] + x["raised"] for x in records))
    assert n_given.to_dict() == n_earlier[n_earlier > 0].to_dict()


def test_a_task_without_its_data_is_skipped_alone(tmp_path):
    kicks = league_kicks().query("kick_type == 'in_play'").drop(columns=["on_pitch", "own_keeper"])
    kicks.loc[kicks.index[15:], "dive_zone"] = None
    models = models_of(kicks, tmp_path)
    reasons = models.frame("backtest_status").set_index("task")["reason"].dropna()
    scored = set(models.frame("backtest_scores")["task"])
    assert scored == {"goal", "in_play_goal", "placement", "height"}
    assert "20 or more kicks with both a shot zone and a dive zone" in reasons["wrong_way"]
    assert "lineups" in reasons["taker_choice"]
    assert "10 or more complete shootouts" in reasons["shootout_winner"]


def test_a_fit_that_is_missing_takes_its_kicks_from_every_predictor(league, tmp_path):
    models = models_of(league_kicks(), tmp_path)
    models.connection.execute(
        f"delete from {models.build('finished_predictions')} where fold = 'goal_3'"
    )
    lost = models.frame("int_fold_kicks", "fold = 'goal_3' and asked_on is not null")
    whole, left = (x.frame("backtest_scores", "task = 'goal'")["n"] for x in (league, models))
    assert len(lost) > 200
    assert (whole - left).tolist() == [len(lost)] * 5


def test_an_undated_season_without_misses_is_predicted_but_never_learned_from(tmp_path):
    kicks = league_kicks().query("kick_type == 'in_play'").drop(columns="date")
    kicks["competition"] = "League"
    kicks.loc[kicks["season"] == "2023/24", "outcome"] = "goal"
    rows = models_of(kicks.drop(columns=["x_m", "z_m"]), tmp_path).frame("int_held_out_goals")
    of_that_season = rows[rows["asked_on"] == "2023-07-01"]
    assert len(of_that_season) == (kicks["season"] == "2023/24").sum()
    assert (of_that_season["known_on"] > rows["asked_on"].max()).all()


def test_an_undated_season_is_judged_with_those_before_it(tmp_path):
    """Twelve goals from twelve could be luck, but not from a cup that has never listed a miss."""
    seasons = [("League", year, 150, 118) for year in range(2015, 2021)]
    seasons += [("Cup", year, 12, 12) for year in range(2015, 2020)]
    seasons += [("Cup", 2020, 12, 12), ("New Cup", 2020, 12, 12), ("League", 2021, 150, 118)]
    kicks = pd.DataFrame(
        {
            "competition": name,
            "season": year,
            "taker_id": f"{name} {year} {i}",
            "outcome": "goal" if i < n_goals else "saved",
        }
        for name, year, n_kicks, n_goals in seasons
        for i in range(n_kicks)
    )
    rows = models_of(kicks, tmp_path).frame("int_fit_kicks", "is_held_out and season_year = 2020")
    is_learned = (rows["known_on"] == "2021-01-01").groupby(rows["competition"]).mean()
    assert is_learned.to_dict() == {"Cup": 0, "League": 1, "New Cup": 1}
