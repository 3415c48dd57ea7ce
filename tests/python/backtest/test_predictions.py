"""What the backtest's SQL works out as of each day, worked out again in pandas."""

from collections import Counter

import numpy as np
import pytest
from support.shootouts import play_out


def predicted(models, task, predictor):
    where = f"task = '{task}' and predictor = '{predictor}'"
    rows = models.frame("int_backtest_predictions", where)
    return rows.set_index(["case_id", "event"])["probability"]


def with_their_pasts(models):
    """Some of the kicks that are predicted, each with the kicks of the days before."""
    kicks = models.frame("kicks").sort_values("match_date")
    for kick in kicks[80::7].itertuples():
        yield kick, kicks[kicks["match_date"] < kick.match_date]


def test_rates_are_counted_up_to_the_day_before(league):
    ours = league.frame("int_backtest_predictions", "task = 'goal'")
    ours = ours.set_index(["case_id", "predictor"])["probability"]
    for kick, past in with_their_pasts(league):
        base, own = past["is_goal"].mean(), past.loc[past["taker_id"] == kick.taker_id, "is_goal"]
        of_type = past.loc[past["kick_type"] == kick.kick_type, "is_goal"]
        expected = {
            "base_rate": base,
            "kick_type_rate": of_type.mean() if len(of_type) else base,
            "raw_rate": own.mean() if len(own) else base,
            "fixed_prior": (15 + own.sum()) / (20 + len(own)),
        }
        assert ours[kick.kick_id][list(expected)].to_dict() == pytest.approx(expected)


def test_a_placement_is_asked_with_the_takers_record_so_far(league):
    rows = league.frame("int_held_out_placements", "event = 'centre'").set_index("case_id")
    n_kicks = []
    for kick, past in with_their_pasts(league):
        counts = Counter()
        for record in rows.loc[kick.kick_id, "records"]:
            counts.update({zone: n for zone, n in record.items() if zone != "source"})
        assert +counts == Counter(past.loc[past["taker_id"] == kick.taker_id, "placement"])
        n_kicks.append(counts.total())
    assert min(n_kicks) == 0 < 10 < max(n_kicks)


def test_advice_is_asked_for_as_the_plan_would_ask(league):
    """With his record and with none, and neither on the scale of the kick's own source."""
    rows = league.frame("int_held_out_heights").set_index(["reading", "kick_id"]).sort_index()
    judged, printed, typical = (rows.loc[x] for x in ("judged", "printed", "typical"))
    assert printed["records"].map(list).equals(judged["records"].map(list))
    assert judged["records"].map(len).any()
    assert not typical["records"].map(len).any()
    assert rows.drop("judged")[["source", "kick_type", "happened"]].isna().all(axis=None)


def test_who_steps_up_by_the_simple_rules(league):
    on_pitch = league.frame("risk_sets")
    by_kicks, by_share = (
        predicted(league, "taker_choice", x) for x in ("most_past_kicks", "raw_rate")
    )
    candidates = league.frame("int_choice_candidates", "fold = 'all'")
    for kick, past in with_their_pasts(league):
        if kick.kick_type == "in_play":
            players = on_pitch.loc[on_pitch["kick_id"] == kick.kick_id, "player_id"]
            counts = players.map(past["taker_id"].value_counts()).fillna(0)
            leads = counts == counts.max()
            np.testing.assert_allclose(by_kicks[kick.kick_id][players], leads / leads.sum())
            earlier = candidates[candidates["kick_id"].isin(past["kick_id"])]
            shares = players.map(earlier.groupby("player_id")["is_taker"].mean()).fillna(0)
            expected = shares / shares.sum() if shares.any() else 1 / len(players)
            np.testing.assert_allclose(by_share[kick.kick_id][players], expected, atol=1e-9)
    assert by_kicks.between(0.1, 0.9).any()


def test_a_shootout_is_played_out_from_its_opening_takers(league):
    given = league.frame("finished_predictions", "model = 'conversion'")
    chance = given.set_index(["event", "case_id"])["probability"]
    ours = predicted(league, "shootout_winner", "spotkick").droplevel("event")
    kicks = league.frame("kicks", "kick_type = 'shootout'").sort_values("kick_number")
    for match_id, odds in ours.items():
        sides = kicks[kicks["match_id"] == match_id].groupby("team", sort=False)["kick_id"]
        orders = [
            [*chance["goal"][side[:3]], *[chance["goal_by_anyone"][side.iloc[0]]] * 90]
            for _, side in sides
        ]
        assert odds == pytest.approx(play_out(*orders), abs=1e-6)
    assert len(ours) > 20
    assert ours.std() > 0.05


def test_the_fairer_rule_names_the_latest_taker_else_most_kicks_else_a_forward(league):
    on_pitch, kicks = league.frame("risk_sets"), league.frame("kicks").set_index("kick_id")
    forwards = league.frame("players", "position = 'forward'")["player_id"]
    found, deciders = predicted(league, "taker_choice", "latest_else_most"), set()
    for kick, past in with_their_pasts(league):
        if kick.kick_type == "in_play":
            players = on_pitch.loc[on_pitch["kick_id"] == kick.kick_id, "player_id"]
            ours = kicks.loc[past["kick_id"]].query(
                f"kick_type == 'in_play' and team == {kick.team!r}"
            )
            claims = {
                "latest": players.map(ours.groupby("taker_id")["match_date"].max().rank()),
                "most": players.map(past["taker_id"].value_counts()),
                "forward": players.isin(forwards),
            }
            left = players
            for name, claim in claims.items():
                claim = claim[left.index].fillna(0)
                deciders |= {name} if claim.nunique() > 1 else set()
                left = left[claim == claim.max()]
            np.testing.assert_allclose(found[kick.kick_id][players], players.isin(left) / len(left))
    assert deciders >= {"latest", "most"}
