"""Reading Opta's F24 files, and a large table, by `dbt build`: first, then with nothing new."""

import random
import sys
from datetime import date, timedelta
from pathlib import Path

import duckdb
import pandas as pd

from benchmarks.measure import measure

N_MATCHES = 380
# As in a real match, of about 0.9 MB.
N_EVENTS = 1_750
N_TABLE_EVENTS = 20_000_000
# As pannadata lays them out. A match has two lineups and a penalty, and a shot in 40 events.
TABLE = f"""
    select
        'match' || i // {N_EVENTS} as match_id, i as event_id,
        case when i % {N_EVENTS} < 2 then 34 when i % {N_EVENTS} % 40 = 20 then 15 else 1 end
            as type_id,
        2 * (i // {N_EVENTS} % 200) + i % 2 as team_id,
        if(type_id = 34, '', team_id || '_' || hash(i) % 11) as player_id,
        'Player ' || player_id as player_name,
        90 * (i % {N_EVENTS}) // {N_EVENTS} as minute, 0 as second,
        if(type_id = 34, 16, 1 + minute // 45) as period_id,
        case type_id
            when 34 then '{{"44":"1{", 3" * 10}","30":"'
                || array_to_string([team_id || '_' || n for n in range(11)], ', ') || '"}}'
            when 15 then '{{"20":null,"102":"50.0","103":"10.0"'
                || if(i % {N_EVENTS} = 700, ',"9":null}}', '}}')
            else '{{"56":"Back","140":"' || i % 997 || '","141":"12.5","212":"9.1","213":"2.5"}}'
        end as qualifier_json
    from range({N_TABLE_EVENTS}) as events (i)
"""
EVENT = (
    '<Event id="{id}" event_id="{id}" type_id="{type}" period_id="{period}" min="{minute}" sec="0" '
    'player_id="{player}" team_id="{team}" outcome="1" x="49.9" y="51.2" '
    'timestamp="2016-08-12T19:30:38.531" last_modified="2016-08-12T19:30:38">\n{qualifiers}</Event>'
)


def event(number: int, event_type: int, player: int, qualifiers: dict[int, object]) -> str:
    minute = 90 * number // N_EVENTS
    listed = (
        f'      <Q id="1675406966" qualifier_id="{code}" value="{value}" />\n'
        for code, value in qualifiers.items()
    )
    return EVENT.format(
        id=number,
        type=event_type,
        period=16 if event_type == 34 else 1 + minute // 45,
        minute=minute,
        player=player,
        team=player // 100,
        qualifiers="".join(listed),
    )


def f24(number: int, rng: random.Random) -> str:
    """Two lineups, then passes, a shot now and then, and one penalty."""
    home, away = teams = rng.sample(range(1, 21), 2)
    events = []
    for team in teams:
        players = ", ".join(str(100 * team + n) for n in range(1, 12))
        events.append(event(0, 34, 100 * team, {30: players, 44: "1" + ", 3" * 10}))
    for at in range(1, N_EVENTS):
        player = 100 * rng.choice(teams) + rng.randint(2, 11)
        shot = {20: "", 102: 50, 103: 10} | ({9: ""} if at == 700 else {})
        passed = dict.fromkeys((56, 140, 141, 212, 213), 12.5)
        events.append(event(at, 15, player, shot) if at % 70 == 0 else event(at, 1, player, passed))
    return (
        f'<Games><Game id="{number}" home_team_id="{home}" away_team_id="{away}" '
        f'game_date="{date(2016, 8, 1) + timedelta(number)}">{"".join(events)}</Game></Games>'
    )


def run(scratch: Path) -> pd.DataFrame:
    files, table, rng = scratch / "f24", scratch / "table", random.Random(1)
    for folder in (files, table):
        (folder / "data/opta").mkdir(parents=True, exist_ok=True)
    for number in range(N_MATCHES):
        (files / f"data/opta/{number}.xml").write_text(f24(number, rng))
    duckdb.sql(TABLE).write_parquet(str(table / "data/opta/events_League.parquet"))
    inputs = {f"{N_MATCHES} F24 files": files, f"{N_TABLE_EVENTS:,} events of Parquet": table}
    return pd.DataFrame(
        {"input": name, "build": build, **_read(folder)}
        for name, folder in inputs.items()
        for build in ("first", "nothing changed")
    )


def _read(folder: Path) -> dict[str, object]:
    whole = measure(
        [
            *(Path(sys.executable).with_name("dbt"), "build"),
            *("--select", "+stg_appearances", "+stg_on_pitch", "+stg_kicks"),
            *("--exclude-resource-type", "unit_test"),
            *("--target-path", folder / "target", "--log-path", folder / "logs"),
        ],
        folder / "build.log",
        SPOTKICK_DATA=folder / "data",
        SPOTKICK_WAREHOUSE=folder,
    )
    with duckdb.connect(folder / "build.duckdb", read_only=True) as database:
        [(n_kicks,)] = database.sql("select count(*) from staging.stg_kicks").fetchall()
    return {"kicks": n_kicks, "whole_s": round(whole.seconds), "peak_gb": whole.peak_gb()}
