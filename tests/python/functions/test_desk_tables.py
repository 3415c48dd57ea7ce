"""Teams' shootouts, competitions like for like and who is active, each from a sheet."""

import numpy as np
import pandas as pd
import pytest
from support.models import sheet_models
from support.sheet_files import write_files


def models_of(folder, rows):
    sheet = pd.DataFrame(rows).to_csv(index=False).encode()
    return sheet_models(write_files(folder, {"kicks.csv": sheet}), backtest=False)


def shootout(date, first, second, outcomes, competition="Cup"):
    """`outcomes` has a letter a kick, in turn: G for a goal."""
    return [
        {
            "date": date,
            "competition": competition,
            "kick_type": "shootout",
            "team": (first, second)[turn % 2],
            "opponent": (second, first)[turn % 2],
            "taker_id": f"{date} {turn}",
            "outcome": "goal" if letter == "G" else "saved",
        }
        for turn, letter in enumerate(outcomes)
    ]


def test_each_side_of_a_shootout_has_its_result_and_what_the_data_holds(tmp_path):
    rows = [
        *shootout("2010-06-01", "Elm", "Oak", "GGxGGGxG"),
        *shootout("2018-06-01", "Ash", "Elm", "GGGGGGGGGGxG"),
        *shootout("2020-06-01", "Ash", "Oak", "GxGxGx"),
        *shootout("2021-06-01", "Elm", "Ash", "GGx", competition="Shield"),
    ]
    found = models_of(tmp_path, rows).query("""
        select opponent, competition, won, goals_for, goals_against, kicked_first,
            went_to_sudden_death, seasons_held
        from team_shootouts where team = 'Elm' order by match_date
    """)
    assert found == [
        ("Oak", "Cup", False, 2, 4, True, False, "2010 to 2020"),
        ("Ash", "Cup", True, 6, 5, False, True, "2010 to 2020"),
        ("Ash", "Shield", None, 1, 1, None, False, "2021"),
    ]


def competitions(tmp_path, rng, plans):
    """Each plan is a competition, kick type, first year, number of kicks and chance of a goal."""
    frames = [
        pd.DataFrame(
            {
                "competition": name,
                "kick_type": kick_type,
                "season": year + rng.integers(5, size=n),
                "taker_id": rng.integers(2000, size=n),
                "outcome": np.where(rng.random(n) < chance, "goal", "saved"),
            }
        )
        for name, kick_type, year, n, chance in plans
    ]
    models = models_of(tmp_path, pd.concat(frames))
    return models.frame("competition_rankings").set_index("competition"), pd.concat(frames)


def test_a_competition_is_not_hard_for_its_shootouts_or_its_era(tmp_path):
    plans = [
        ("All Shootouts", "shootout", 2015, 1500, 0.68),
        ("Long Ago", "in_play", 1970, 1500, 0.68),
        ("Truly Hard", "in_play", 2015, 1500, 0.71),
        ("Unlucky Few", "in_play", 2015, 6, 0.3),
        ("Alone", "in_play", 1930, 50, 0.5),
        *((f"League {x}", "in_play", 2015, 700, 0.8) for x in "ABCD"),
        *((f"League {x}", "in_play", 1970, 500, 0.68) for x in "AB"),
        *((f"League {x}", "shootout", 2015, 500, 0.68) for x in "CD"),
    ]
    found, kicks = competitions(tmp_path, np.random.default_rng(1), plans)
    assert found["rank"].idxmin() == "Truly Hard"
    assert set(found.index[found["verdict"] == "harder"]) == {"Truly Hard"}
    assert "Alone" not in found.index

    in_shootouts = kicks[kicks["kick_type"] == "shootout"]
    others = in_shootouts[in_shootouts["competition"] != "All Shootouts"]
    elsewhere = (others["outcome"] == "goal").mean()
    assert found.loc["All Shootouts", "expected_rate"] == pytest.approx(elsewhere)


def test_intervals_cover_the_true_differences(tmp_path):
    rng = np.random.default_rng(2)
    truth = rng.normal(0, 0.03, 60)
    sizes = rng.integers(50, 500, 60)
    plans = [(f"League {x:02}", "in_play", 2015, sizes[x], 0.76 + truth[x]) for x in range(60)]
    found = competitions(tmp_path, rng, plans)[0].sort_index()
    truth -= np.average(truth, weights=sizes)
    assert np.mean((found["lower"] < truth) & (truth < found["upper"])) >= 0.88
    assert (found["upper"] - found["lower"]).mean() < 0.09


def test_active_players_are_those_of_the_last_two_years_whatever_one_late_kick_says(tmp_path):
    last_seen = {"retired": "2019-05-01", "resting": "2020-09-01", "stray": "2026-01-01"}
    last_seen |= {f"regular {n}": "2022-05-01" for n in range(200)}
    rows = [
        {"taker": name, "taker_id": name, "date": day, "outcome": ("goal", "saved")[n % 4 == 3]}
        for n, (name, day) in enumerate(last_seen.items())
    ]
    found = models_of(tmp_path, rows).query("select player_name from players where not is_active")
    assert found == [("retired",)]
