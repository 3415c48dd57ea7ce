"""The sentences on what matters and on the backtest, from made-up rows."""

from types import SimpleNamespace as Row

import pytest

from spotkick.pages.report.verdicts import verdict
from spotkick.pages.report.what_matters import read_answers, scope_in_words


def question(verdict, estimate, lower, upper, **columns):
    usual = {
        "question": "at_home",
        "unit": "goal_chance",
        "subject": "a kick at home",
        "compared_with": "one away",
        "n_kicks": 1200,
        "n_compared": 900,
        "n_shootouts": 240,
        "observed_rate": 0.8,
        "compared_rate": 0.75,
        "first_year": 2005,
        "last_year": 2020,
    }
    return Row(verdict=verdict, estimate=estimate, lower=lower, upper=upper, **usual | columns)


@pytest.mark.parametrize(
    ("row", "said"),
    [
        (
            question("lower", -0.04, -0.05, -0.03),
            "A kick at home is 4.0 points less likely to go in than one away (3.0 to 5.0).",
        ),
        (
            question("perhaps higher", 0.02, 0.001, 0.04),
            "could be luck: a kick at home is 2.0 points more likely",
        ),
        (
            question("no measurable effect", 0.005, -0.01, 0.02),
            "No measurable effect: a kick at home differs from one away by +0.5 points"
            " (\N{MINUS SIGN}1.0 to +2.0).",
        ),
        (
            question("higher", 0.06, 0.03, 0.09, unit="win_chance"),
            "wins 56.0% of the time (53.0% to 59.0%).",
        ),
        (
            question("higher", 0.02, 0.01, 0.03, unit="goal_chance_per_decade", n_compared=None),
            "From 2005 to 2020, a kick",
        ),
        (question("no measurable effect", 0.01, 0.001, 0.03, unit="spread"), "under 3.0 points."),
        (question("varies", 0.04, 0.02, 0.06, unit="spread"), "by 4.0 points (2.0 to 6.0)."),
    ],
)
def test_each_verdict_has_its_sentence(row, said):
    [answer] = read_answers([row])["answered"]
    assert said in answer.sentence


def test_kicking_first_says_how_many_shootouts():
    [answer] = read_answers([question("higher", 0.06, 0.03, 0.09, unit="win_chance")])["answered"]
    assert answer.basis.startswith("From 240 shootouts")


def test_too_little_data_is_not_called_no_effect():
    answers = read_answers([question("too little data", 0.01, -0.2, 0.2)])
    assert answers == {"answered": [], "open": ["Playing at home"]}


def test_what_is_left_out_is_said_by_kick_type():
    names = ("is_fitted", "kick_type", "n_kicks", "n_shootouts", "n_competitions")
    groups = [
        (False, "in_play", 70, 0, 2),
        (True, "in_play", 3000, 0, 5),
        (True, "shootout", 21, 2, 1),
    ]
    said = scope_in_words([Row(**dict(zip(names, group, strict=True))) for group in groups])
    assert said.startswith(
        "It rests on 3,000 kicks in play and 21 kicks in 2 shootouts."
        " It leaves out 70 kicks in play from 2 competitions,"
    )


def verdict_on(**rivals):
    """Each rival is its log loss less spotkick's 0.5, and the standard error of that."""
    scores = [
        {
            "task": "goal",
            "predictor": name,
            "log_loss": 0.5 + (gap or 0),
            "log_loss_difference": gap,
            "difference_se": error,
            "first_pick_accuracy": None,
        }
        for name, (gap, error) in {"spotkick": (None, None), **rivals}.items()
    ]
    return verdict([Row(**score) for score in scores])


def test_spotkick_is_better_only_if_it_clearly_beats_every_rule():
    won = verdict_on(base_rate=(0.125, 0.01), raw_rate=(0.4, 0.01))
    assert (won.standing, won.rule, won.saved) == ("better", "base_rate", 0.2)
    assert won.are_raw_rates_worse_than_nothing

    drawn = verdict_on(base_rate=(0.01, 0.001), raw_rate=(0.1, 0.06))
    assert (drawn.standing, drawn.rule) == ("level", "raw_rate")
    assert not drawn.are_raw_rates_worse_than_nothing

    lost = verdict_on(base_rate=(0.001, 0.01), fixed_prior=(-0.02, 0.005))
    assert (lost.standing, lost.rule) == ("worse", "fixed_prior")
