"""Which sides are of the top flight, as of each kick and now, on stories told in a few rows."""

from datetime import date, timedelta
from itertools import combinations

import duckdb
import pandas as pd
import pytest
from support.models import Models

CLUBS = [f"Club {letter}" for letter in "ABCDEFGHIJ"]


def season(year, clubs=CLUBS, competition="Premier League"):
    """A penalty in each fixture, a day apart from the first of August."""
    return [
        (date(year, 8, 1) + timedelta(day), competition, *fixture)
        for day, fixture in enumerate(combinations(clubs, 2))
    ]


def cup_tie(day, team, opponent, competition="FA Cup"):
    return [(date.fromisoformat(day), competition, team, opponent)]


def models_of(rows):
    connection = duckdb.connect()
    given = pd.DataFrame(rows, columns=["match_date", "competition", "team", "opponent"])
    connection.register("given", given.reset_index(names="kick_id"))
    connection.execute("""
        create table kicks as
        select
            *, 'men' as population, year(match_date) as season_year, season_year::varchar as season,
            'in_play' as kick_type, 'a' as taker_id, null as excluded_reason,
            contains(team, 'U21') as is_youth
        from given;
        create table team_names as select 'men' as population, unnest([team, opponent]) as team
        from kicks;
        create table squads as select *, team = 'Wales' as is_national_team from team_names;
    """)
    return Models(connection)


def gap_of_last(rows):
    gaps = models_of(rows).frame("int_standard_gaps").set_index("kick_id")["standard_gap"]
    return gaps.get(len(rows) - 1, 0)


WITHOUT_A = [*CLUBS[1:], "Risers"]
STORIES = {
    "a league side meets one with no record": (
        season(2020) + cup_tie("2021-01-09", "Club A", "Elm Rovers"), 1),
    "the same from the other end": (
        season(2020) + cup_tie("2021-01-09", "Elm Rovers", "Club A"), -1),
    "two league sides": (season(2020) + cup_tie("2021-01-09", "Club A", "Club B"), 0),
    "a later season is not yet known": (
        season(2020) + cup_tie("2020-01-09", "Club A", "Elm Rovers"), 0),
    "a promoted side's first league match": (
        season(2020) + cup_tie("2021-08-01", "Club A", "Risers", "Premier League"), 0),
    "a side that has been quiet for 56 kicks": (
        season(2020) + season(2021, WITHOUT_A)[:20] + cup_tie("2022-01-09", "Club A", "Elm"), 1),
    "a side that has gone down": (
        season(2020) + season(2021, WITHOUT_A) + season(2022, WITHOUT_A)
        + cup_tie("2023-01-09", "Club A", "Risers"), -1),
    "a league whose records end keeps its sides": (
        season(2010) + cup_tie("2025-01-09", "Club A", "Elm Rovers"), 1),
    "a second tier": (
        season(2020, competition="Championship") + cup_tie("2021-01-09", "Club A", "Elm"), 0),
    "one club's log of its own league": (
        [row for year in range(2010, 2020) for row in season(year) if row[2] == "Club A"]
        + cup_tie("2021-01-09", "Club A", "Elm Rovers"), 0),
    "youth sides": (
        season(2020, [f"{club} U21" for club in CLUBS])
        + cup_tie("2021-01-09", "Club A U21", "Elm Rovers"), 0),
    "a club that plays abroad": (
        cup_tie("2020-03-01", "Plate", "Boca", "Copa Libertadores")
        + cup_tie("2021-01-09", "Boca", "Elm Rovers", "Friendly"), 1),
    "a national team": (cup_tie("2021-01-09", "Wales", "Elm Rovers", None), 1),
}  # fmt: skip


@pytest.mark.parametrize("story", STORIES)
def test_the_gap_at_a_kick(story):
    rows, gap = STORIES[story]
    assert gap_of_last(rows) == gap


def test_a_teams_standard_now_is_settled_by_its_league_where_it_has_one():
    rows = cup_tie("2019-03-01", "Club A", "Boca", "Club World Cup")
    rows += season(2020) + season(2021, WITHOUT_A) + season(2022, WITHOUT_A)
    rows += cup_tie("2023-01-09", "Elm Rovers", "Wales")
    found = models_of(rows).frame("team_standards").set_index("team")
    assert set(found.index[found["standard"] == "lower"]) == {"Club A", "Elm Rovers"}
    assert found.loc["Risers", ["competition", "season"]].tolist() == ["Premier League", "2022"]
    assert found.loc["Boca", "competition"] == "Club World Cup"


def test_what_a_competitions_name_says():
    names = {
        "league": ["Serie A", "Liga I (Romania)", "First Division (Cyprus)", "1. Bundesliga"],
        "lower_league": ["2. Bundesliga", "Ligue 2", "EFL League One", "LaLiga2", "Serie B"],
        "cup": ["DFB-Pokal", "Taça de Portugal", "League Cup", "Copa del Rey"],
        "international": ["Copa América", "European Championship", "Nations League"],
        "other": ["Club Friendlies", None],
    }
    rows = [(date(2020, 1, 1), name, "A", "B") for own in names.values() for name in own]
    kinds = models_of(rows).frame("int_competition_kinds").fillna("")
    found = kinds.groupby("kind")["competition"].agg(set).to_dict()
    assert found == {kind: {name or "" for name in own} for kind, own in names.items()}
