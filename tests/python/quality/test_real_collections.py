"""The checks on collection, on real sheets read through the example mapping files."""

import shutil

import pytest
from support.dbt import PROJECT
from support.models import sheet_models

pytestmark = pytest.mark.slow

SOUND = ["bundesliga.csv", "club_scouting.csv", "laliga.xlsx", "penaltis.csv", "shootouts.csv"]


def models_of(folder, real_data, names):
    (folder / "sheets").mkdir()
    for name in names:
        sheet = folder / "sheets" / name
        shutil.copy(real_data / "sheets/sheets" / name, sheet)
        shutil.copy(PROJECT / f"examples/mappings/{sheet.stem}.yml", sheet.parent)
    return sheet_models(folder)


def test_of_six_sheets_only_the_picked_one_is_excluded(tmp_path, real_data):
    assert models_of(tmp_path, real_data, [*SOUND, "students.csv"]).query("""
        select distinct source, excluded_reason from kicks
        where excluded_reason in ('unrecorded_misses', 'picked_for_saves')
    """) == [("sheets/students.csv", "picked_for_saves")]


def test_transfermarkt_keeps_as_many_flawless_seasons_as_chance_gives(tmp_path, real_data):
    models = models_of(tmp_path, real_data, ["transfermarkt.csv"])
    kept = models.frame("kicks", "kick_type = 'in_play' and excluded_reason is null")
    seasons = kept.groupby(["competition", "season"])["is_goal"].agg(["size", "all"])
    seasons = seasons[seasons["size"] >= 8]
    expected = (kept["is_goal"].mean() ** seasons["size"]).sum()
    assert abs(seasons["all"].sum() - expected) < 1.5 * expected**0.5
    assert not models.query("""
        select * from kicks
        where excluded_reason = 'unrecorded_misses'
            and competition in ('Bundesliga', 'Premier League', 'La Liga', 'Serie A', 'Ligue 1')
    """)
