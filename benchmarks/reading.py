"""Reading a season of Opta's F24 files by `dbt build`, first and then with nothing new."""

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
    folder, rng = scratch / "reading", random.Random(1)
    (folder / "data" / "opta").mkdir(parents=True, exist_ok=True)
    n_bytes = sum(
        (folder / "data" / "opta" / f"{number}.xml").write_text(f24(number, rng))
        for number in range(N_MATCHES)
    )
    builds = [{"build": name, **_read(folder)} for name in ("first", "nothing changed")]
    return pd.DataFrame(builds).assign(input_mb=round(n_bytes / 1e6))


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
