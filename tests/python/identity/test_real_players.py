"""Players in all the real sources together. The careers are a matter of public record."""

import pytest
from support.models import dbt_context

pytestmark = pytest.mark.slow


def teams_of(everything, name, team):
    """The teams of the one player who has that name at that team."""
    [(teams,)] = everything.query(
        """
        select list(career.team) from squads inner join squads as career using (player_id)
        where squads.player_name = ? and squads.team like ? group by player_id
        """,
        [name, f"%{team}%"],
    )
    return " | ".join(teams)


@pytest.mark.parametrize(
    ("name", "team", "his", "a_namesakes"),
    [
        ("Dani Carvajal", "Real Madrid", ["Spain"], []),
        ("Pedri", "Barcelona", ["Spain"], []),
        ("Casemiro", "Real Madrid", ["Brazil", "Manchester United"], []),
        ("Luis Suárez", "Barcelona", ["Uruguay", "Atlético"], ["Almería", "Granada"]),
        ("Fabinho", "Liverpool", ["Monaco"], ["Feirense", "Cruzeiro", "Andorra"]),
        ("Scott Brown", "Celtic", [], ["Cheltenham", "Exeter", "Accrington"]),
        ("Diego Alves", "Valencia", ["Flamengo"], ["Thaon"]),
        ("Enes Ünal", "Getafe", ["Valladolid", "Villarreal"], ["Kartalspor", "Ceyhan"]),
    ],
)
def test_careers_are_whole_and_apart(everything, name, team, his, a_namesakes):
    teams = teams_of(everything, name, team)
    assert [other for other in his + a_namesakes if other in teams] == his


def test_a_shootout_kick_in_a_sheet_reaches_the_feeds_player(everything):
    assert everything.query("""
        select taker_name from kicks
        where taker_name in ('Andy Robertson', 'Dani Carvajal') and taker_id like 'whoscored:%'
            and kick_type = 'shootout'
        order by 1
    """) == [("Andy Robertson",), ("Dani Carvajal",)]


def test_most_of_those_on_the_pitch_have_a_foot_and_a_position(everything):
    [(n_players, n_feet, n_positions)] = everything.query("""
        select count(*), count(foot), count(position) from players
        where player_id in (
            select player_id from risk_sets inner join kicks using (kick_id)
            where source = 'whoscored' and competition != 'FIFA World Cup'
        )
    """)
    assert n_players == 1_838
    assert n_feet >= 0.75 * n_players
    assert n_positions >= 0.95 * n_players


def test_other_touches_show_the_foot_that_takes_penalties(everything):
    shown = dbt_context()["foot_shown_by"]("nullif(sum(n_left), sum(n_right))", "sum(n_right)")
    [(n_takers, share_right)] = everything.query(f"""
        select count(*), avg((foot = shown)::integer)
        from players inner join (
            select player_id, {shown} as shown from intermediate.int_sightings group by 1
        ) using (player_id)
        where foot_source = 'penalties' and shown is not null
    """)
    assert n_takers > 500
    assert share_right >= 0.98
