"""A date that cannot be right is an issue, and otherwise as good as an empty cell."""

import time
from datetime import UTC, datetime, timedelta, timezone

import duckdb
import pytest
from support import match_files as files
from support import opta_files
from support.models import feed_models, sheet_models
from support.sheet_files import write_files

from spotkick.build import receipt
from spotkick.files.warehouse import Warehouse

LINE_ISLANDS = timezone(timedelta(hours=14))
TABLES = ("kicks", "matches", "squads", "players", "coverage", "stg_sheets__sheets")


def issues(models):
    return models.query("select source_file, source_row, issue from data_issues")


def tables(models):
    return {table: sorted(models.query(f"from {table}"), key=str) for table in TABLES}


@pytest.mark.parametrize(
    ("heading", "cells", "day", "issue"),
    [
        ("team,opponent", "Marsh,Cliff", "2091-03-08", "future_date"),
        ("home_team,away_team", "Marsh,Cliff", "2091-03-08", "future_date"),
        ("team,match,season", "Marsh,Final,2021", "2091-03-08", "future_date"),
        # By this date alone, 2021 would be a year and not 2020/21.
        ("team,opponent,season", "Marsh,Cliff,2021", "2025-03-08", "date_outside_season"),
        ("team,opponent,season", "Marsh,Cliff,1920", "1980-03-08", "date_outside_season"),
    ],
)
def test_answers_are_as_with_that_date_unknown(tmp_path, heading, cells, day, issue):
    def models_with(written):
        sheet = f"""
            date,taker,outcome,{heading}
            2020-10-01,Ada Ash,goal,{cells}
            {written},Bea Birch,saved,{cells}
        """
        return sheet_models(write_files(tmp_path / (written or "empty"), {"a.csv": sheet}))

    models = models_with(day)
    assert issues(models) == [("sheets/a.csv", 3, issue)]
    assert tables(models) == tables(models_with(""))


def test_true_dates_of_seasons_that_overran_or_go_by_another_year_are_kept(tmp_path):
    sheet = """
        date,season,competition,taker,outcome
        2021-04-03,2019/20,Copa del Rey,Ada Ash,goal
        2021-07-11,Euro 2020,,Ada Ash,saved
        2022-02-06,2021,Africa Cup of Nations,Ada Ash,goal
        2024-03-26,2022-23,Nations League,Ada Ash,goal
        2023-09-07,2026,World Cup qualification,Ada Ash,saved
        2023-07-11,2024,Champions League,Ada Ash,goal
        1920-04-24,1920,FA Cup,Ada Ash,goal
        2020-07-26,1920,Premier League,Ada Ash,goal
        2010-05-01,Spring,,Ada Ash,saved
        2021-07-01,2019/20,Copa del Rey,Ada Ash,goal
        2018-12-31,2019/20,Copa del Rey,Ada Ash,goal
    """
    models = sheet_models(write_files(tmp_path, {"a.csv": sheet}))
    assert issues(models) == [("sheets/a.csv", row, "date_outside_season") for row in (11, 12)]
    assert models.query("select count(match_date) from kicks") == [(9,)]


def test_a_day_counts_once_it_has_begun_anywhere_and_the_receipt_lapses_then(tmp_path, monkeypatch):
    midnight = datetime.now(LINE_ISLANDS).replace(hour=0, minute=0, second=0, microsecond=0)
    days = [midnight + timedelta(days=n) for n in (0, 2, 1)]
    sheet = "date,taker,outcome\n" + "".join(f"{day.date()},Ada Ash,goal\n" for day in days)
    models = sheet_models(write_files(tmp_path / "data", {"a.csv": sheet}))
    assert issues(models) == [("sheets/a.csv", row, "future_date") for row in (3, 4)]

    database = Warehouse(tmp_path).build_database
    with duckdb.connect(database) as connection:
        connection.register("doubted", models.frame("stg_doubted_dates"))
        connection.execute("create schema staging")
        connection.execute("create table staging.stg_doubted_dates as from doubted")
    noted = receipt.Receipt(tmp_path / "data", tmp_path, "{}")
    noted.write("check", [database])
    for seconds, stands in [(-1, True), (0, False)]:
        now = days[2].astimezone(UTC).timestamp() + seconds
        monkeypatch.setattr(time, "time", lambda now=now: now)
        assert noted.stands("check", [database]) is stands


def write_feeds(folder, day):
    match = files.whoscored_match(files.whoscored_penalty(109), day)
    files.write_json(folder / "whoscored/League_2324/1.json", match)
    events = files.statsbomb_events(files.statsbomb_penalty(109, "Goal", [120, 38, 1]))
    files.write_json(folder / "statsbomb/events/5.json", events)
    listed = files.statsbomb_match(5) | {"match_date": day}
    files.write_json(folder / "statsbomb/matches/1/1.json", [listed])
    penalty = files.wyscout_event(3, 35, 109, "1H", 20, [101, 402, 1205])
    files.write_json(folder / "wyscout/events_Italy.json", [penalty])
    listed = files.wyscout_match([], {}) | {"dateutc": f"{day} 15:00:00"}
    files.write_json(folder / "wyscout/matches_Italy.json", [listed])
    files.write_json(folder / "wyscout/players.json", files.wyscout_players())
    events = opta_files.whole_match(opta_files.penalty(109, (1, 30, 0)))
    return opta_files.write(folder, {"a.json": opta_files.ma3("a", events, day)})


def test_no_feed_keeps_a_future_date_or_takes_a_season_from_it(tmp_path):
    models = feed_models(write_feeds(tmp_path, "2091-03-08"))
    assert [each for each in issues(models) if each[2] != "match_without_names"] == [
        (file, None, "future_date")
        for file in (
            *("opta/a.json", "statsbomb/matches/1/1.json"),
            *("whoscored/League_2324/1.json", "wyscout/matches_Italy.json"),
        )
    ]
    for table in ("stg_kicks", "stg_appearances"):
        sql = f"select count(distinct source), count(match_date), max(season_year) from {table}"
        assert models.query(sql) == [(4, 0, 2023)]
