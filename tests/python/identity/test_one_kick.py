"""Which rows are one kick, and what the merged kick keeps."""

import random

import duckdb
import pytest
from support.models import dbt_context, sheet_models
from support.sheet_files import write_files

SHEETS = {
    "dated.csv": """
        taker,keeper,outcome,date,season,competition,team,opponent,foot,shot_zone,minute
        Rich,K1,missed,2020-10-01,2020/21,League,Ayr,Bude,left,left,10
        Twice,K1,goal,2020-10-01,2020/21,League,Ayr,Bude,,,20
        Twice,K1,goal,2020-10-01,2020/21,League,Ayr,Bude,,,80
        Counted,K1,goal,2020-10-08,2020/21,League,,,,,
        Counted,K1,goal,2021-03-08,2020/21,League,,,,,
        Cup,K1,goal,2020-10-15,2020/21,League,,,,,
        Keeper,K1,goal,2020-10-22,2020/21,League,,,,,
        Outcome,K1,goal,2020-10-22,2020/21,League,,,,,
        Week,K1,goal,2020-11-01,2020/21,League,Ayr,Bude,,,
        Midnight,K1,goal,2020-11-15,2020/21,League,Ayr,Bude,,,
        Namesake,K1,goal,2020-11-22,2020/21,League,Ayr,Bude,,,
    """,
    "video.csv": """
        taker,keeper,outcome,date,team,opponent,x_m,z_m,dive_zone,on_pitch
        RICH,K1,saved,2020-10-01,Ayr FC,Bude,-0.5,1,left,Rich|Twice
        Twice,K1,goal,2020-10-01,Ayr FC,Bude,,,,
        Week,K1,goal,2020-11-08,Ayr FC,Bude,,,,
        Midnight,K1,goal,2020-11-16,Ayr FC,Bude,,,,
        Namesake,K2,goal,2020-11-22,Cork,Deal,,,,
    """,
    "undated.csv": """
        taker,keeper,outcome,season,competition
        Counted,K1,goal,2020,league
        Counted,K1,goal,2020,league
        Counted,K1,goal,2020,league
        Cup,K1,goal,2020,Cup
        Keeper,K2,goal,2020,league
        Outcome,K1,saved,2020,league
    """,
    "bare.csv": "taker,outcome\nCopied,goal\nCopied,goal\n",
    "bare (1).csv": "taker;outcome\nCopied;Scored\nCopied;Scored\n",
    "other.csv": "taker,outcome\nCopied,goal\n",
    "half.csv": """
        taker,keeper,outcome,date,team,opponent,kick_type
        Bude One,K3,saved,2021-05-01,Bude,Ayr,shootout
        Bude Two,K3,saved,2021-05-01,Bude,Ayr,shootout
    """,
    "whole.csv": """
        taker,keeper,outcome,season,match,team,opponent,kick_type
        Bude Two,K3,saved,2020/21,7,Bude Town,Ayr,in_play
        Ayr One,K1,goal,2020/21,7,Ayr,Bude Town,shootout
        Bude One,K3,saved,2020/21,7,Bude Town,Ayr,shootout
        Ayr Two,K1,goal,2020/21,7,Ayr,Bude Town,shootout
        Bude Two,K3,saved,2020/21,7,Bude Town,Ayr,shootout
    """,
}


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    return sheet_models(write_files(tmp_path_factory.mktemp("data"), SHEETS))


@pytest.mark.parametrize(
    ("taker", "n_kicks"),
    [
        pytest.param("Rich", 1, id="held by two sources"),
        pytest.param("Twice", 2, id="two real kicks in a match"),
        pytest.param("Counted", 3, id="undated rows match as counts"),
        pytest.param("Cup", 2, id="another competition"),
        pytest.param("Keeper", 2, id="another keeper"),
        pytest.param("Outcome", 2, id="another outcome"),
        pytest.param("Week", 2, id="another date"),
        pytest.param("Midnight", 1, id="another time zone"),
        pytest.param("Namesake", 2, id="another match that day"),
        pytest.param("Copied", 3, id="a copy of a sheet, and a sheet that is no copy"),
    ],
)
def test_number_of_kicks(models, taker, n_kicks):
    sql = f"select count(*) from kicks where taker_name ilike '{taker}'"
    assert models.query(sql) == [(n_kicks,)]


def test_a_merged_kick_keeps_the_richest_fields(models):
    assert models.query("""
        select source, outcome, foot, minute, dive_zone, x_m, shot_zone, zone_source
        from kicks where taker_name = 'Rich'
    """) == [("sheets/dated.csv", "saved", "left", 10, "left", -0.5, "centre", "sheets/video.csv")]
    assert models.query("select kick_id, player_id from int_distinct_on_pitch order by all") == [
        ("sheets/dated.csv#2", "name:men:rich"),
        ("sheets/dated.csv#2", "name:men:twice"),
    ]


def test_a_shootout_in_two_sources_is_one_match_in_its_true_order(models):
    assert models.query("""
        select kick_number, taker_name, team, kick_type from kicks
        where match_id = 'sheets/half.csv:2021-05-01 Ayr v Bude' order by kick_number
    """) == [
        (1, "Bude Two", "Bude Town", "in_play"),
        (2, "Ayr One", "Ayr", "shootout"),
        (3, "Bude One", "Bude Town", "shootout"),
        (4, "Ayr Two", "Ayr", "shootout"),
        (5, "Bude Two", "Bude Town", "shootout"),
    ]


def test_a_competition_under_two_names_is_recognised_by_its_kicks(tmp_path):
    def season(name):
        rows = (f"T{n},K{n},goal,2020,{name},A{n},B{n},{10 * n}\n" for n in range(6))
        return "taker,keeper,outcome,season,competition,team,opponent,minute\n" + "".join(rows)

    models = sheet_models(write_files(tmp_path, {"a.csv": season("L1"), "b.csv": season("Liga")}))
    assert models.query("select count(*) from kicks") == [(6,)]


def one_by_one(tags, edges):
    """The plain algorithm that the rounds of `group_greedily` must equal."""
    groups = {node: {node} for node in tags}
    for a, b, _, strength in edges:
        held_a, held_b = ({tags[node] for node in groups[end]} for end in (a, b))
        if groups[a] != groups[b] and all(level <= strength for _, level in held_a & held_b):
            joined = groups[a] | groups[b]
            groups |= dict.fromkeys(joined, joined)
    return {node: min(group) for node, group in groups.items() if min(group) != node}


@pytest.mark.parametrize("seed", range(5))
def test_grouping_in_rounds_equals_taking_edges_one_by_one(seed):
    rng = random.Random(seed)
    tags = {node: (rng.choice("abcd"), rng.choice([1, 2])) for node in range(60)}
    edges = [(*rng.sample(range(60), 2), rank, rng.choice([0, 0, 1])) for rank in range(120)]
    grouping = dbt_context()["group_greedily"]("nodes", "edges")
    nodes = [(node, [{"name": name, "strength": level}]) for node, (name, level) in tags.items()]
    found = duckdb.execute(f"""
        with nodes(node, tags) as (values {str(nodes)[1:-1]}),
        edges(node_a, node_b, priority, strength) as (values {str(edges)[1:-1]})
        select node, head from ({grouping})
    """).fetchall()
    assert dict(found) == one_by_one(tags, edges)
