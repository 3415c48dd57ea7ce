"""Real records whose ids are known, reduced to sheets of names.

Players fall in two halves by their surnames, so that namesakes stay together. The weights were
estimated and tuned on one half, and are scored on the other.
"""

import hashlib
import re
import unicodedata
from pathlib import Path

import duckdb
import pandas as pd

type Sheets = dict[str, pd.DataFrame]

CONTEXT = "match_date as date, competition, season, team, opponent, population"
FEED_KICKS = f"""
    select
        source, source_match_id as match, {CONTEXT}, kick_type, minute, outcome, foot, dive_zone,
        taker_name as taker, keeper_name as keeper,
        source || source_taker_id as true_taker, source || source_keeper_id as true_keeper
    from staging.stg_kicks
    where provider != 'sheets' and match_date is not null and taker_name || keeper_name is not null
    order by match_date, source, source_match_id, kick_number
"""
# Few players take penalties, so each outfield player is given one in two matches of each season.
LINEUPS = f"""
    with listed as (
        select
            *,
            source || source_player_id as id,
            coalesce(player_full_name, player_name) as full_name
        from staging.stg_appearances
        where is_starter and match_date is not null and player_name is not null
    ),
    keepers as (
        select distinct on (source, source_match_id, team)
            source, source_match_id, team as opponent,
            id as true_keeper, player_name as keeper, full_name as full_keeper
        from listed where position = 'goalkeeper' order by id
    )
    select
        source, source_match_id as match, {CONTEXT}, 'in_play' as kick_type, 'goal' as outcome,
        id as true_taker, player_name as taker, full_name as full_taker,
        true_keeper, keeper, full_keeper
    from listed inner join keepers using (source, source_match_id, opponent)
    where position != 'goalkeeper'
    qualify row_number() over (partition by id, team, season order by md5(id || match)) <= 2
    order by all
"""
# This sheet numbers everyone who shares a surname, as in "Müller4, Gerd".
BUNDESLIGA = rf"""
    select
        source_match_id as match, {CONTEXT}, kick_type, minute, outcome, foot, dive_zone,
        regexp_replace(taker_name, '\d', '', 'g') as taker, taker_name as true_taker,
        regexp_replace(keeper_name, '\d', '', 'g') as keeper, keeper_name as true_keeper
    from staging.stg_kicks where source = 'sheets/bundesliga.csv' order by match_date, source_row
"""
SOFASCORE = """
    select
        event_id as match, if(outcome = 'goal', 'goal', 'missed') as outcome,
        if(coalesce(type, shotmap_situation) = 'shootout', 'shootout', 'in_play') as kick_type,
        player_name as taker, original_name as full_taker, sofascore_id as true_taker,
        gk_name as keeper, gk_name as full_keeper, gk_id as true_keeper
    from read_csv($file, all_varchar = true)
"""


def read(build: Path, sql: str, **parameters: str) -> pd.DataFrame:
    with duckdb.connect(build, read_only=True) as connection:
        return connection.execute(sql, parameters).df()


def trials(build: Path, sofascore: Path) -> dict[str, Sheets]:
    """From the mixed data's `build.duckdb`. Each feed is alone, as their ids cannot be compared."""
    found = {}
    for feed, kicks in read(build, FEED_KICKS).groupby("source"):
        found[f"kicks: {feed}"] = _by_match(kicks)
    for feed, rows in read(build, LINEUPS).groupby("source"):
        found[f"lineups: {feed}"] = _by_match(rows)
        if (rows["taker"] != rows["full_taker"]).any():
            found[f"lineups, one sheet in full names: {feed}"] = _by_match(rows, in_full=True)
    found["kicks: bundesliga"] = _by_match(read(build, BUNDESLIGA))
    found["kicks: sofascore"] = _by_match(read(build, SOFASCORE, file=str(sofascore)), in_full=True)
    return found


def is_held_out(items: pd.DataFrame) -> pd.Series:
    """By the surname in each player's shortest name."""
    by_length = items.sort_values("name").sort_values(
        "name", key=lambda n: n.str.len(), kind="stable"
    )
    return items["truth"].map(by_length.groupby("truth")["name"].first().map(is_held_out_name))


def is_held_out_name(name: str) -> bool:
    letters = unicodedata.normalize("NFKD", name.split(",")[0].split()[-1].lower())
    return _coin(re.sub("[^a-z]", "", letters))


def _coin(text: object) -> bool:
    return hashlib.md5(str(text).encode()).digest()[0] % 2 == 1


def _by_match(rows: pd.DataFrame, in_full: bool = False) -> Sheets:
    """Two sheets with no match in common, so that no shared kick helps."""
    is_second = rows["match"].map(_coin)
    first, second = rows[~is_second], rows[is_second]
    if in_full:
        second = second.assign(taker=second["full_taker"], keeper=second["full_keeper"])
    unwanted = ["source", "full_taker", "full_keeper"]
    return {
        name: sheet.drop(columns=unwanted, errors="ignore")
        for name, sheet in (("a.csv", first), ("b.csv", second))
    }
