"""Tables of events, on invented matches: as people save them, and as they go wrong."""

import json

import duckdb
import pandas as pd
import pytest
from support.event_tables import as_pannadata, write_pannadata, write_table
from support.match_files import write_json
from support.models import feed_models
from support.opta_files import event, ma3, penalty, whole_match, write

FOLDER = "whoscored/INT-World Cup_2026"
EVENTS = whole_match(
    [
        *[event(1, 109, (1, 3, 0), {72: None})] * 2,
        *penalty(109, (1, 47, 0), 15, keeper=201, event_id=7),
        event(18, 109, (2, 45, 0)),
        event(19, 113, (2, 45, 0), {44: "Forward"}),
        *penalty(113, (2, 46, 0), 16, keeper=201, dive=73, event_id=8),
    ]
)
KICKS = """
    select match_date::varchar, competition, team, taker_name, minute, outcome, dive_zone
    from stg_kicks order by kick_number
"""
EXPECTED = [
    ("2026-06-28", "FIFA World Cup", "Home", "Zoë 109", 48, "saved", "left"),
    ("2026-06-28", "FIFA World Cup", "Home", "Zoë 113", 47, "goal", "right"),
]


def table(events=EVENTS):
    """In the World Cup's layout, which is sorted by the minute and not by the half."""
    return pd.DataFrame(
        {
            "match_id": 7,
            "match_date": "2026-06-28",
            "home_team": "Home",
            "away_team": "Away",
            "eventId": event_id,
            "minute": minute,
            "second": float(second),
            "teamId": team,
            "team": ["Home", "Away"][team - 1],
            "playerId": player,
            "player": player and f"Zoë {player}",
            "period": {"value": period, "displayName": "Some"},
            "type": {"value": kind, "displayName": "Some"},
            "qualifiers": [{"type": {"value": c}, "value": x} for c, x in qualifiers.items()],
        }
        for kind, team, player, (period, minute, second), qualifiers, event_id in events
    ).sort_values("minute", kind="stable")


def saved(folder, content, name="a.csv"):
    (folder / FOLDER).mkdir(parents=True, exist_ok=True)
    (folder / FOLDER / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return feed_models(folder)


CSV = table().to_csv(index=False)


@pytest.mark.parametrize(
    "content",
    [
        CSV,
        table().rename(columns=str.upper).to_csv(sep=";", decimal=",").encode("utf-8-sig"),
        ("Events\n\n" + table().to_csv(sep="\t") + "\n\n").encode("utf-16"),
        CSV.replace("2026-06-28", "28/06/2026").replace("\n", "\r\n" + "," * 13 + "\r\n"),
        pd.concat([table(), table()]).to_csv(),
        CSV.replace("\n", "\n  \n").replace("Zoë ", "Zoë\xa0"),
    ],
    ids=["plain", "semicolons", "titled", "spaced", "twice", "blank"],
)
def test_a_table_reads_alike_however_it_was_saved(tmp_path, content):
    assert saved(tmp_path, content).query(KICKS) == EXPECTED


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (CSV[:-40], r"a.csv, row 12: \d+ cells under 14 headings: the file is cut off"),
        (table(EVENTS[:-1]).to_csv(), "a.csv: match 7 has no final whistle"),
        (table().drop(columns="qualifiers").to_csv(), "needs the column qualifiers"),
        (CSV.replace(",47,", ",late,", 1), r'row \d+: the minute of an event is "late"'),
        (CSV.replace("'type': {'value': 9}", "'type': 'Penalty'"), "qualifiers cannot be read"),
        (CSV.replace("2026-06-28", "06/07/2026"), "'06/07/2026' is ambiguous"),
        ("taker,outcome\nAnn,goal\n", "goes in sheets/"),
        (CSV.splitlines()[0] + "\n", "a.csv: "),
        ("", "a.csv: it is empty"),
        (as_pannadata(json.loads(ma3("m", EVENTS)))["events_x"].to_csv(), "belongs in opta/"),
    ],
    ids=lambda given: given[:20],
)
def test_a_bad_table_is_named_with_its_fault(tmp_path, content, reason):
    with pytest.raises(duckdb.Error, match=reason):
        saved(tmp_path, content).build("stg_event_tables__matches")


def test_a_cut_off_parquet_file_is_named(tmp_path):
    whole = write_table(tmp_path / FOLDER / "a.parquet", table().astype(str)).read_bytes()
    with pytest.raises(duckdb.Error, match=r"a\.parquet: this is cut off"):
        saved(tmp_path, whole[:-9], "a.parquet").build("stg_event_tables__matches")


def test_a_squad_list_fills_in_only_what_the_events_leave_open(tmp_path):
    entries = {
        2: ("Ann Unseen", "DF"),
        3: ("Not A Keeper", "GK"),
        9: ("Zoe 109", "FW"),
        12: ("Ben Bench", "GK"),
        13: ("Since Replaced", "FW"),
        14: ("Zoë 113", "MF"),
    }
    players = [
        {"number": shirt, "name": name, "pos": position, "date_of_birth": "2001-02-03"}
        for shirt, (name, position) in entries.items()
    ]
    write_json(tmp_path / FOLDER / "cup.squads.json", [{"name": "Home", "players": players}])
    assert saved(tmp_path, CSV).query("""
        select shirt, player_name, position, birth_year, n_left from stg_appearances
        where team = 'Home' and shirt in (2, 3, 9, 12, 13, 14) order by shirt
    """) == [
        (2, "Ann Unseen", "defender", 2001, 0),
        (3, None, "defender", None, 0),
        (9, "Zoë 109", "forward", 2001, 2),
        (12, "Ben Bench", "goalkeeper", 2001, 0),
        (13, "Zoë 113", "forward", None, 0),
    ]


def test_pannadatas_tables_name_each_other_and_yield_to_the_match_file(tmp_path):
    other = whole_match(penalty(108, (1, 30, 0), keeper=201))
    write_pannadata(tmp_path, [json.loads(ma3("a", EVENTS)), json.loads(ma3("b", other))])
    models = feed_models(write(tmp_path, {"b.json": ma3("b", other)}))
    assert models.query("""
        select source_file, match_date::varchar, competition, season, opponent, home_or_away
        from stg_kicks where kick_number = 1 order by all
    """) == [
        ("opta/b.json", "2016-08-12", "Ligue 1", "2016/17", "Away", "home"),
        ("opta/events_x.parquet", "2016-08-12", "Ligue 1", "2016/17", "Away", "home"),
    ]
