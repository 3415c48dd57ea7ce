"""Which kicks and players reach each fit, on a sheet small enough to count by hand."""

import pytest
from support.models import sheet_models

HEADER = "match,competition,kick_type,team,taker,keeper,outcome,foot,shot_zone,on_pitch,own_keeper"
REDS, BLUES = "Ra|Rb|Rc|Rd|Re|Rf|Rk", "Ba|Bb|Bc|Bd|Be|Bf|Bk"


def sheet():
    rows = [
        f"1,League,in_play,Reds,Ra,Bk,goal,left,right,{REDS},Rk",
        f"2,League,in_play,Reds,Ra,,saved,,left,{REDS},Rk",
        "3,League,in_play,Reds,Rb,Bk,goal,,left,,",
        "4,League,training,Reds,Rb,Rk,goal,right,left,,",
    ]
    # All fourteen score, and then the first takers go again.
    for red, blue in zip([*REDS.split("|"), "Ra"], [*BLUES.split("|"), "Ba"], strict=True):
        last = len(rows) == 18
        rows.append(f"5,Cup,shootout,Reds,{red},Bk,goal,,,{REDS},Rk")
        rows.append(f"5,Cup,shootout,Blues,{blue},Rk,{'saved' if last else 'goal'},,,{BLUES},Bk")
    return "\n".join([HEADER, *rows])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    (folder / "sheets").mkdir()
    (folder / "sheets" / "kicks.csv").write_text(sheet())
    return folder


@pytest.fixture(scope="module")
def models(folder):
    return sheet_models(folder)


def kick_types(models):
    return dict(models.query("select kick_type, count(*) from int_conversion_kicks group by all"))


def test_training_stays_out_and_an_unknown_keeper_stays_in(models):
    assert kick_types(models) == {"in_play": 3, "shootout": 16}
    assert models.query("select count(*) from int_conversion_kicks where keeper_id is null") == [
        (1,)
    ]


def test_a_kick_with_no_foot_takes_the_takers_usual_one(models):
    counts = "select taker_id, dominant, non_dominant, centre from int_placement_counts"
    # Rb showed his foot in training.
    assert sorted(models.query(counts)) == [("name:men:ra", 1, 1, 0), ("name:men:rb", 1, 0, 0)]


def test_a_shootout_is_one_opportunity_and_the_first_kick_its_outcome(models):
    assert models.query("""
        select player_id, is_shootout, is_keeper, n_opportunities, n_taken
        from int_selection_opportunities where right(player_id, 2) in ('ra', 'rk') order by all
    """) == [
        ("name:men:ra", False, False, 2, 2),
        ("name:men:ra", True, False, 1, 1),
        ("name:men:rk", False, True, 2, 0),
        ("name:men:rk", True, True, 1, 1),
    ]
    assert models.query("select success from int_lineup_kicks where taker_id like '%ba'") == [
        (True,)
    ]


def test_shootout_candidates_are_those_yet_to_kick(models):
    choices = models.query("""
        select slot, count(*) as n, count_if(is_taker) from int_choice_candidates
        where player_id like '%:b_' group by kick_id, slot order by n desc
    """)
    slots = ["first_slot", *["shootout"] * 3, "fifth_slot", *["shootout"] * 2]
    assert choices == [(slot, 7 - taken, 1) for taken, slot in enumerate(slots)]


def test_a_setting_narrows_selection_to_some_competitions(folder):
    models = sheet_models(folder, selection_competitions=["league", "King's Cup"])
    assert models.query("select kick_type from int_lineup_kicks") == [("in_play",)] * 2


def test_a_listed_foot_and_position_reach_the_fits(tmp_path):
    (tmp_path / "sheets").mkdir()
    # Re goes in goal for one kick.
    stand_in = f"\n6,League,in_play,Reds,Ra,Bk,goal,,,{REDS},Re"
    (tmp_path / "sheets" / "kicks.csv").write_text(sheet() + stand_in)
    (tmp_path / "players.csv").write_text("player,foot,position\nRb,left,\nRf,,goalkeeper\n")
    models = sheet_models(tmp_path)
    assert models.query("""
        select dominant, non_dominant from int_placement_counts where taker_id = 'name:men:rb'
    """) == [(0, 1)]
    for fit_input in ("int_selection_opportunities", "int_choice_candidates"):
        assert models.query(f"""
            select distinct player_id from {fit_input}
            where is_keeper and player_id like '%:r_' order by all
        """) == [("name:men:rf",), ("name:men:rk",)]
