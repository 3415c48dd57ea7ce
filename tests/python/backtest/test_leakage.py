"""Whatever happens after a date, every predictor says the same of the kicks up to it."""

import pandas as pd
import pytest
from support.fits import work_in_this_process
from support.made_up_backtest import league_kicks, models_of

from spotkick.build.fits import work

pytestmark = pytest.mark.slow

KEYS = ["task", "predictor", "case_id", "event"]
TASKS = {
    "goal",
    "in_play_goal",
    "shootout_goal",
    "wrong_way",
    "placement",
    "height",
    "taker_choice",
    "in_play_taker_choice",
    "shootout_taker_choice",
    "shootout_winner",
}


def without_the_last_club(kicks):
    """Each kick's competition, with that club's league matches made friendlies."""
    is_its = kicks[["team", "opponent"]].eq(kicks["team"].max()).any(axis=1)
    return kicks["competition"].mask(
        is_its & kicks["competition"].str.contains("League"), "Friendly"
    )


def kicks_with_traps():
    """A league whose past a careless backtest would judge by its future, and a day in it."""
    kicks = league_kicks().assign(date=lambda rows: pd.to_datetime(rows["date"]))
    in_play = kicks["kick_type"] == "in_play"
    # A shootout's day, between two fits.
    day = kicks.loc[~in_play, "date"].quantile(0.62, interpolation="lower")
    # A cup with too few past goals in a row to be excluded, unless the run goes on.
    has_shootout = kicks["match"].isin(kicks.loc[~in_play, "match"])
    matches = kicks.loc[~has_shootout, "match"].unique()
    in_cup = kicks["match"].isin([*matches[:12], *matches[-60:]])
    kicks.loc[in_cup, "competition"] = "Lucky Cup"
    kicks.loc[kicks["match"].isin(matches[:12]), "outcome"] = "goal"
    # A club that only later kicks show to be of the league.
    kicks["competition"] = without_the_last_club(kicks).where(
        kicks["date"] < day, kicks["competition"]
    )
    # Feet that only other kicks of the same taker can supply.
    kicks.loc[kicks.index % 4 == 0, "foot"] = None
    # Habits for the labels and calls to find.
    busiest = kicks["taker"].value_counts().index
    for taker, x_m in zip(busiest[:2], [2.5, 0], strict=True):
        kicks.loc[kicks["taker"] == taker, ["foot", "x_m"]] = "right", x_m
    kicks["taker_waits"] = kicks["taker"].isin(busiest[::3]) ^ (kicks.index % 5 == 0)
    height = pd.cut(kicks["z_m"], [-1, 0.8, 9], labels=["low", "high"]).astype(object)
    return kicks.drop(columns="z_m").assign(shot_height=height), day


def everything_otherwise(later):
    in_play = later["kick_type"] == "in_play"
    other_outcome = later["outcome"].eq("goal").map({True: "saved", False: "goal"})
    return later.assign(
        outcome=later["outcome"].mask(in_play, other_outcome),
        taker=later["taker"].mask(in_play, later["on_pitch"].str.split("|").str[-1]),
        taker_id=later["taker_id"].mask(in_play),
        competition=without_the_last_club(later),
        x_m=-later["x_m"],
        taker_waits=~later["taker_waits"],
        shot_height=later["shot_height"].map({"low": "high", "high": "low"}),
        dive_zone=later["dive_zone"].to_numpy()[::-1],
        foot=later["foot"].map({"left": "right", "right": "left"}),
    )


def a_cup_of_nothing_but_goals(later):
    return later.assign(outcome=later["outcome"].mask(later["competition"] == "Lucky Cup", "goal"))


def shootouts_lost_in_three_rounds(later):
    in_shootout = later["kick_type"] == "shootout"
    place = later.groupby(["match", "kick_type"]).cumcount()
    outcome = later["outcome"].mask(in_shootout, (place % 2).map({0: "saved", 1: "goal"}))
    return later.assign(outcome=outcome)[~in_shootout | (place < 6)]


@pytest.fixture(scope="module")
def backtest(tmp_path_factory):
    """Runs it with real fits, after a change to the kicks from the day on."""
    warehouse = tmp_path_factory.mktemp("warehouse")

    def run(change):
        kicks, day = kicks_with_traps()
        changed = pd.concat([kicks[kicks["date"] < day], change(kicks[kicks["date"] >= day])])
        return models_of(changed, tmp_path_factory.mktemp("data"), warehouse)

    return run


def predictions_of(models):
    """Kicks are named by their place in the match, as dropping rows shifts their ids."""
    kicks = models.frame("kicks").set_index("kick_id")
    places = kicks["match_id"] + " " + kicks["kick_number"].astype(str)
    days = pd.concat([kicks["match_date"], kicks.groupby("match_id")["match_date"].first()])
    predictions = models.frame("int_backtest_predictions")
    case_id = predictions["case_id"]
    named = predictions.assign(case_id=case_id.map(places).fillna(case_id), day=case_id.map(days))
    return named.set_index(KEYS).sort_index()


@pytest.fixture(scope="module")
def unchanged(backtest):
    return backtest(lambda later: later)


@pytest.fixture(scope="module")
def turned_round(backtest):
    return backtest(everything_otherwise)


@pytest.fixture(scope="module")
def original(unchanged):
    return predictions_of(unchanged)


def assert_same_past(original, changed):
    day = kicks_with_traps()[1]
    before, after = (rows[rows["day"] < day] for rows in (original, changed))
    assert set(before.index.unique("task")) == TASKS
    pd.testing.assert_frame_equal(before, after, check_exact=True)


def test_changing_every_later_kick_changes_no_earlier_prediction(turned_round, original):
    changed = predictions_of(turned_round)
    assert_same_past(original, changed)
    moved = (changed["probability"] - original["probability"]).abs() > 0.01
    assert moved.xs("spotkick", level="predictor").groupby("task").any().all()


def test_changing_every_later_kick_changes_no_earlier_call_or_label(unchanged, turned_round):
    def advice(models, when):
        return models.query(f"""
            select source_row, task, called_zone, labels
            from int_backtest_advice as advice join kicks on advice.kick_id = kicks.kick_id
            where match_date {when} '{kicks_with_traps()[1]}'
            order by all
        """)

    before = advice(unchanged, "<")
    assert before == advice(turned_round, "<")
    assert advice(unchanged, ">") != advice(turned_round, ">")
    assert {zone for *_, zone, _ in before} >= {"dominant", "non_dominant", "centre"}
    labels = {label for *_, held in before for label in held}
    assert labels == set(unchanged.frame("backtest_labels")["label"])


def test_sides_differ_in_standard_before_the_day(backtest):
    """Or the test above would say nothing of how a standard is worked out."""
    rows = backtest(lambda later: later).frame("int_held_out_goals", "standard_gap != 0")
    assert (rows["asked_on"] < kicks_with_traps()[1]).sum() >= 10


def test_later_goals_cannot_exclude_earlier_kicks(backtest, original):
    models = backtest(a_cup_of_nothing_but_goals)
    first_day = models.frame("kicks", "excluded_reason = 'unrecorded_misses'")["match_date"].min()
    assert first_day < kicks_with_traps()[1]
    assert_same_past(original, predictions_of(models))
    scored = models.frame("int_backtest_cases", "task = 'goal'")["case_id"]
    assert not scored.isin(models.frame("kicks", "excluded_reason is not null")["kick_id"]).any()


def test_the_course_of_a_shootout_does_not_reach_its_prediction(backtest, original):
    changed = predictions_of(backtest(shootouts_lost_in_three_rounds))
    day = kicks_with_traps()[1]
    before, after = (x[x["day"] == day].loc["shootout_winner"] for x in (original, changed))
    pd.testing.assert_series_equal(before["probability"], after["probability"], check_exact=True)


def test_a_new_kick_at_the_top_of_a_sheet_runs_no_fit_again(tmp_path, monkeypatch):
    kicks = league_kicks().query("kick_type == 'in_play'")[:70][::-1]
    before = predictions_of(models_of(kicks[1:], tmp_path / "before", tmp_path))
    monkeypatch.setattr(work, "fit", None)
    work_in_this_process(monkeypatch)
    after = predictions_of(models_of(kicks, tmp_path / "after", tmp_path))
    assert len(after) > len(before)
    pd.testing.assert_frame_equal(before, after.loc[before.index], check_exact=True)
