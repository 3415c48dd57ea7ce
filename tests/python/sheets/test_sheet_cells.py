"""Words, numbers, dates and seasons."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spotkick.read.sheets import dates


def sheet(column, *cells):
    return f"taker;outcome;{column}\n" + "".join(f"Ann;goal;{cell}\n" for cell in cells)


def test_usual_outcomes(read):
    words = {
        "Scored": "goal",
        " GOAL ": "goal",
        "1.0": "goal",
        "TRUE": "goal",
        "Save": "saved",
        "Crossbar": "post",
        "off-target": "off_target",
        "Miss": "missed",
        "0": "missed",
        "Wayward": "off_target",
        "Saved Off Target": "off_target",
        "ShotOnPost": "post",
    }
    reading = read("taker,outcome\n" + "".join(f"Ann,{word}\n" for word in words))
    assert reading.column("outcome") == list(words.values())


@pytest.mark.parametrize(
    ("column", "cells"),
    [
        ("shot_zone", {"L": "left", "c": "centre", "Center": "centre", "top right": "right"}),
        ("dive_zone", {"Stayed": "centre", "R": "right", "NA": None}),
        ("kick_type", {"Shoot-out": "shootout", "In play": "in_play", "practice": "training"}),
        ("population", {"F": "women", "Men's": "men"}),
        ("x_m", {"-2,5": -2.5, "\u22121.5 m": -1.5, "50 cm": 0.5, "1e0": 1.0, "(2.25)": -2.25}),
        ("minute", {"45+2": 45, "90'": 90, "12.0": 12, "25' minute": 25, "3rd min.": 3}),
        ("minute", {"Min 8": 8, "67. Minute": 67, "12:30": 12, "90'+3'": 90}),
        ("foot", {"LeftFoot": "left", "right-foot": "right"}),
        ("match", {"aB3x": "aB3x", "Ab3X": "Ab3X", "Final": "Final", "FINAL": "Final"}),
        ("keeper", {"RaÃºl": "Raúl", "MartÃ\xadn": "Martín", "Åke": "Åke"}),
        ("keeper", {'"D&#039;Arcy"': "D'Arcy", '"Pe&ntilde;a"': "Peña"}),
        ("video_url", {"a.org/?v=1&copy=2": "a.org/?v=1&copy=2"}),
        ("home_or_away", {"Y": "home", "N": "away"}),
        ("home_or_away", {"H": "home", "N": "neutral"}),
        ("keeper", {"None": None, "unknown": None, "Na": "Na"}),
        ("taker_id", {"17.0": "17", "007": "007"}),
        ("team", {"Leeds": "Leeds", "LEEDS": "Leeds", " Leeds": "Leeds"}),
    ],
)
def test_usual_cells(read, column, cells):
    reading = read(sheet(column, *cells))
    assert (reading.column(column), reading.issues) == (list(cells.values()), [])


@pytest.mark.parametrize(
    ("column", "cell", "issue"),
    [
        ("foot", "Medium", "unknown_word"),
        ("x_m", "about 2", "bad_number"),
        ("z_m", "inf", "bad_number"),
        ("date", "31/02/2023", "bad_date"),
    ],
)
def test_an_unreadable_optional_cell_is_empty_and_listed(read, column, cell, issue):
    reading = read(sheet(column, "", cell))
    assert (reading.column(column), reading.issues) == ([None, None], [(3, issue)])


def test_an_unknown_outcome_names_file_row_and_word(read):
    error = read("taker,outcome\nAnn,goal\n\nBea,Tor\n").error
    assert error.startswith("sheets/pens.csv, row 4: unknown outcome 'Tor'")


def test_half_filled_rows_are_kept_and_stubs_are_listed(read):
    reading = read("taker,outcome,team,minute\nAnn,,Leeds,1\n,goal,Leeds,2\n,,Leeds,3\n")
    assert (reading.column("taker"), reading.column("outcome")) == (["Ann", None], [None, "goal"])
    assert sorted(reading.issues) == [(2, "no_outcome"), (4, "not_a_kick")]


def test_date_spellings(read):
    cells = [
        *("2023-03-04", "2023/3/4", "20230304", "2023-03-04T23:30:00-05:00", "44989"),
        *("4 Mar 2023", "4-Mar-23", "March 4th, 2023", "Sat 4 March 2023 20:45", "4. März 2023"),
        *("4 de marzo de 2023", "4. Mrz 23", "2023_03_04"),
    ]
    assert read(sheet("date", *cells)).column("date") == [date(2023, 3, 4)] * len(cells)


def test_one_clear_date_settles_the_order(read):
    assert read(sheet("date", "04/03/2023", "25/03/2023")).column("date")[0] == date(2023, 3, 4)
    assert read(sheet("date", "04/03/2023", "3/25/23")).column("date")[0] == date(2023, 4, 3)


@pytest.mark.parametrize("cells", [("04/03/2023", "05/05/2023"), ("3/25/2023", "25/3/2023")])
def test_an_ambiguous_order_says_how_to_settle_it(read, cells):
    error = read(sheet("date", *cells)).error
    assert "row 2" in error
    assert "date_order: day_first" in error


@pytest.mark.parametrize("cell", ["Sat 12/03/2024", "Sa., 12.03.24", "12_3_2024"])
def test_a_weekday_or_underscores_do_not_hide_a_date_or_its_doubt(read, cell):
    assert "is ambiguous" in read(sheet("date", cell)).error
    assert read(sheet("date", cell, "25/03/2024")).column("date")[0] == date(2024, 3, 12)


@pytest.mark.parametrize("cells", [["23-10-14"], ["23/10/14", "23/11/02"], ["98.10.14"]])
def test_short_dates_that_may_start_with_the_year_are_asked_about(read, cells):
    assert "may start with its year" in read(sheet("date", *cells)).error
    days = read(sheet("date", *cells), "date_order: year_first").column("date")
    assert (days[0].month, days[0].day) == (10, 14)


def test_short_dates_of_one_season_start_with_the_day(read):
    days = read(sheet("date", "23-10-14", "02-11-14")).column("date")
    assert days == [date(2014, 10, 23), date(2014, 11, 2)]


def test_a_stated_order_that_the_dates_contradict_is_refused_but_one_slip_is_not(read):
    cells, mapping = ["9/3/2024", "9/24/2024"], "date_order: day_first"
    error = read(sheet("date", *cells), mapping).error
    assert "row 3" in error
    assert "date_order: month_first" in error
    days = read(sheet("date", *cells, "25/9/2024"), mapping).column("date")
    assert days == [date(2024, 3, 9), None, date(2024, 9, 25)]


def test_the_mapping_file_settles_the_order(read):
    reading = read(sheet("date", "04/03/2023"), "date_order: month_first")
    assert reading.column("date") == [date(2023, 4, 3)]


def test_placeholder_dates_give_only_the_season(read):
    reading = read(sheet("date", *["2015-12-31", "2016-12-31"] * 50))
    assert set(reading.column("date")) == {None}
    assert reading.column("season")[:2] == ["2015", "2016"]


@settings(derandomize=True, database=None)
@given(st.dates(date(1950, 1, 1), date(2049, 12, 31)))
def test_a_written_date_reads_back(day):
    for pattern in ("%Y-%m-%d", "%d/%m/%Y", "%d.%m.%y", "%d %B %Y", "%b %d, %Y"):
        assert dates.parse(day.strftime(pattern), "day_first") == day
    assert dates.parse(day.strftime("%m/%d/%Y"), "month_first") == day
