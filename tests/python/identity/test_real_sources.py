"""The real sheets and feeds. Expected counts are those the data sets themselves state."""

import csv
import shutil

import pytest
from support.dbt import PROJECT, dbt_build
from support.models import sheet_models
from support.real_sources import SHEET_KICKS, data_folder
from support.sheet_files import read_files

pytestmark = pytest.mark.slow

WORLD_CUP_2018 = (
    "select count(*) from kicks where competition = 'FIFA World Cup' and season = '2018'"
)
HARRY_KANE = """
    select count(distinct taker_id), count(distinct source) > 1
    from kicks where taker_name ilike 'h% kane' and taker_name != 'Herbie Kane'
"""


def test_every_sheet_with_named_takers_is_read_whole(everything):
    counts = everything.query("select source, count(*) from staging.stg_sheets__kicks group by all")
    assert dict(counts) == {f"sheets/{name}": n for name, n in SHEET_KICKS.items()}


def test_the_world_cup_counts_once_and_kane_is_one_player(everything):
    assert everything.query(WORLD_CUP_2018) == [(68,)]
    assert everything.query(HARRY_KANE) == [(1, True)]


def test_a_shootout_with_a_mistyped_date_counts_once(everything):
    """Nine kicks decided the 2005 Champions League final, which one list dates to April."""
    assert everything.query("""
        select count(*) from kicks
        where kick_type = 'shootout' and year(match_date) = 2005
            and 'Liverpool FC' in (team, opponent)
    """) == [(9,)]


def test_undated_careers_double_nobodys_record(tmp_path, real_data):
    """SofaScore's careers are nearly whole, so Transfermarkt can add few kicks to the long ones."""
    data = data_folder(tmp_path, real_data, ["transfermarkt.csv"])
    shutil.copy(real_data / "samples/sheets/sofascore.csv", data / "sheets")
    shutil.copy(PROJECT / "examples/mappings/sofascore.yml", data / "sheets")
    records = sheet_models(data).query("""
        select
            count(*) filter (where source = 'sheets/sofascore.csv') as in_career,
            count(*) - in_career as in_table,
            count(distinct coalesce(duplicate_of, kick_id)) as counted
        from int_kick_records
        group by taker_id having least(in_career, in_table) >= 30
    """)
    assert len(records) >= 8
    for in_career, in_table, counted in records:
        assert counted <= max(in_career, in_table) + 0.2 * min(in_career, in_table)


def test_no_player_holds_two_ids_of_one_feed(everything):
    assert not everything.query("""
        select player_id from intermediate.int_record_players
        where record_id not like 'name:%'
        group by player_id, split_part(record_id, ':', 1) having count(*) > 1
    """)


def test_only_transfermarkt_has_unrecorded_misses(everything):
    sql = "select distinct source from kicks where excluded_reason = 'unrecorded_misses'"
    assert everything.query(sql) == [("sheets/transfermarkt.csv",)]


def test_bundesliga_and_transfermarkt(tmp_path, real_data):
    models = sheet_models(data_folder(tmp_path, real_data, ["bundesliga.csv", "transfermarkt.csv"]))
    [(n_shared,)] = models.query("""
        select count(*) from kicks
        where competition = 'Bundesliga' and season_year between 2012 and 2016
    """)
    assert 425 <= n_shared < 430

    assert models.query("""
        select count(distinct kicks.keeper_id), count(distinct stg_kicks.keeper_name)
        from kicks, stg_kicks
        where kicks.keeper_name ilike 'david de gea' and kicks.source = stg_kicks.source
            and kicks.source_row = stg_kicks.source_row
    """) == [(1, 2)]
    assert not models.query("select * from players where player_name ilike '%dummy%'")
    assert models.query("""
        select count(*) > 5, bool_and(identity_doubt) from players
        where player_name = 'Paulinho'
    """) == [(True, True)]

    [(n_without_keeper, n_seasons)] = models.query("""
        select
            count(*) filter (where keeper_id is null),
            count(distinct (competition, season)) filter (where keeper_id is not null)
        from kicks where excluded_reason = 'unrecorded_misses' and kick_type = 'in_play'
    """)
    assert n_without_keeper == 657
    assert n_seasons >= 30


def test_bundesliga_players_are_those_of_the_reference_fit(tmp_path, real_data, reference):
    models = sheet_models(data_folder(tmp_path, real_data, ["bundesliga.csv"]))
    with (reference / "brms_bundesliga_conversion.csv").open(encoding="utf-8") as file:
        variables = [row["variable"] for row in csv.DictReader(file)]
    for role in ("taker", "keeper"):
        expected = [v.split(":", 2)[2] for v in variables if v.startswith(f"added_prob:{role}:")]
        players = models.query(f"""
            select distinct kicks.{role}_id, stg_kicks.{role}_name from kicks, stg_kicks
            where kicks.source_row = stg_kicks.source_row
        """)
        assert sorted(name for _, name in players) == sorted(expected)
    assert not models.query("select * from kicks where excluded_reason is not null")


def test_a_sheet_without_names_says_so(tmp_path, real_data):
    content = (real_data / "sheets/sheets/world_cup_no_names.csv").read_bytes()
    assert "does not name its takers" in read_files(tmp_path, {"a.csv": content}).error


@pytest.mark.extended
def test_statsbomb_and_wyscout_alone(tmp_path, real_data):
    data = data_folder(tmp_path / "data", real_data, feeds=["statsbomb", "wyscout"])
    build = dbt_build(tmp_path / "warehouse", data=data, select="+kicks")
    assert build.query(WORLD_CUP_2018) == [(68,)]
    assert build.query(HARRY_KANE) == [(1, True)]
