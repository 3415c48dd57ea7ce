"""Opta's real files beside another feed, and Stats Perform's samples."""

import shutil

import pytest
from support.models import feed_models

pytestmark = pytest.mark.slow

KICK = """
    select taker_name, keeper_name, team, minute, outcome, foot, shot_zone, dive_zone, population
    from stg_kicks
"""
# Read from the files: goal mouth 52.6 and 50.0, and qualifier 73 on each keeper's event.
HAMBURG = ("Hamburger SV", 74, "goal", "right", "left", "right", "men")
KARLSRUHE = ("Karlsruher SC", 29, "goal", "right", "centre", "right", "men")


@pytest.fixture
def sample(real_data, tmp_path):
    def models(*names):
        folder = tmp_path / "+".join(names) / "opta"
        folder.mkdir(parents=True)
        for name in names:
            shutil.copy(real_data / "samples/opta" / name, folder)
        return feed_models(folder.parent)

    return models


@pytest.mark.parametrize(
    ("feeds", "names"),
    [
        (["ma3"], ("D. Kinsombi", "P. Drewes")),
        (["ma3", "ma1"], ("David Kinsombi", "Patrick Drewes")),
    ],
)
def test_ma3_gives_the_same_from_json_and_xml(sample, feeds, names):
    as_json, as_xml = (
        sample(*(f"statsperform_event_{feed}.{form}" for feed in feeds)) for form in ("json", "xml")
    )
    assert as_json.query(KICK) == [(*names, *HAMBURG)]
    for table in ("stg_kicks", "stg_on_pitch"):
        rows = f"select * exclude (source_file) from {table} order by all"
        assert as_json.query(rows) == as_xml.query(rows)
    appearances = "from stg_appearances order by all"
    assert as_json.query(appearances) == as_xml.query(appearances)
    assert as_json.query("from stg_feed_issues") == []


def test_an_older_ma3_gives_its_penalty(sample):
    models = sample("ma3_bl2020-21-0000000066.json")
    assert models.query(KICK) == [("Manuel Torres", "R. Gikiewicz", *KARLSRUHE)]


def test_f7_names_everyone_in_its_f24(sample):
    models = sample("f24-23-2018-1009316-eventdetails.xml", "f7-23-2018-1009316-matchresults.xml")
    assert models.query("""
        select count(*), count(player_name), list(distinct competition),
            list_sort(list(player_name) filter (is_starter and position = 'goalkeeper'))
        from stg_appearances
    """) == [(36, 36, ["La Liga"], ["Iván Cuéllar", "Unai Simón"])]
