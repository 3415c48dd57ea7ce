"""Who publishes Opta's events as tables, and how each names its columns.

A layout is a query on `given`, whose columns are text and go by their headings' keys.
"""

from collections.abc import Collection
from dataclasses import dataclass

from spotkick.read.sheets.problems import SheetError
from spotkick.read.sheets.text import heading_key

# soccerdata keeps only WhoScored's names for the numbers. Those of other events are not needed.
TYPES = {
    "MissedShots": 13,
    "ShotOnPost": 14,
    "SavedShot": 15,
    "Goal": 16,
    "Card": 17,
    "SubstitutionOff": 18,
    "SubstitutionOn": 19,
    "End": 30,
    "FormationSet": 34,
    "PenaltyFaced": 58,
}
PERIODS = {
    "FirstHalf": 1,
    "SecondHalf": 2,
    "FirstPeriodOfExtraTime": 3,
    "SecondPeriodOfExtraTime": 4,
    "PenaltyShootout": 5,
    "PostGame": 14,
    "PreMatch": 16,
}


@dataclass(frozen=True)
class Layout:
    name: str
    # Whose ids it has, and so the folder that it belongs in.
    feed: str
    required: tuple[str, ...]
    optional: tuple[str, ...]
    query: str

    @property
    def keys(self) -> list[str]:
        return [heading_key(heading) for heading in (*self.required, *self.optional)]

    def lacks(self, keys: Collection[str]) -> list[str]:
        return [heading for heading in self.required if heading_key(heading) not in keys]


def _number(column: str, names: dict[str, int], otherwise: str) -> str:
    """From a name, or from `{'value': 16, 'displayName': 'Goal'}`."""
    named = " ".join(f"when '{name.lower()}' then '{code}'" for name, code in names.items())
    return rf"""coalesce(
        nullif(regexp_extract({column}, '(?:^|value\W+)(\d+)', 1), ''),
        case lower({column}) {named} else {otherwise} end
    )"""


# The qualifiers are JSON, or as Python prints a list, or as NumPy does, which is without commas.
_WHOSCORED_EVENT = rf"""
    teamid as team_id, team, playerid as player_id, player, eventid as event_id, minute, second,
    {_number("type", TYPES, "if(lower(isshot) = 'true' or type is null, type, '0')")} as type,
    {_number("period", PERIODS, "period")} as period,
    qualifiers,
    regexp_extract(qualifiers, 'type\W+\{{[^}}]*value\W+(' || $feet || ')\b', 1) as foot
"""
WHOSCORED_QUALIFIERS = r"""list_transform(
    from_json(
        regexp_replace(replace(replace(qualifiers, '''', '"'), ': None', ': null'),
            '\}\s+\{', '}, {', 'g'),
        '[{"type": {"value": "integer"}, "value": "varchar"}]'
    ),
    lambda q: {'code': q.type.value, 'value': q.value}
)"""
OPTA_QUALIFIERS = """list_transform(
    map_entries(qualifiers::json::map(integer, varchar)),
    lambda q: {'code': q.key, 'value': q.value}
)"""
QUALIFIERS = {"whoscored": WHOSCORED_QUALIFIERS, "opta": OPTA_QUALIFIERS}
_WHOSCORED_COLUMNS = ("type", "period", "minute", "second", "qualifiers", "team", "player")

LAYOUTS = (
    Layout(
        "WhoScored's events",
        "whoscored",
        ("match_id", "teamId", "playerId", *_WHOSCORED_COLUMNS),
        ("match_date", "home_team", "away_team", "eventId", "isShot"),
        f"""select source_row, true as is_event, matchid as match_id, matchdate as day,
            case team when hometeam then true when awayteam then false end as is_home,
            {_WHOSCORED_EVENT}
        from given""",
    ),
    Layout(
        "soccerdata's events",
        "whoscored",
        ("game_id", "team_id", "player_id", *_WHOSCORED_COLUMNS),
        ("league", "season", "game", "event_id", "is_shot"),
        # A game is "2023-08-11 Burnley-Manchester City".
        rf"""select source_row, true as is_event, gameid as match_id, league as competition, season,
            nullif(regexp_extract(game, '^\d+-\d+-\d+'), '') as day,
            case
                when contains(game, ' ' || team || '-') then true
                when ends_with(game, '-' || team) then false
            end as is_home,
            {_WHOSCORED_EVENT}
        from given""",
    ),
    Layout(
        "pannadata's events",
        "opta",
        (
            *("match_id", "type_id", "period_id", "minute", "second"),
            *("team_id", "player_id", "qualifier_json"),
        ),
        ("event_id", "player_name", "competition", "season"),
        # Its event_id is Opta's `id`, and not the number that qualifiers refer to.
        r"""select source_row, true as is_event, matchid as match_id, competition, season,
            teamid as team_id, playerid as player_id, playername as player, eventid as uid,
            typeid as type, periodid as period, minute, second, qualifierjson as qualifiers,
            regexp_extract(qualifierjson, '"(' || $feet || ')"\s*:', 1) as foot
        from given""",
    ),
    Layout(
        "pannadata's lineups",
        "opta",
        ("match_id", "match_date", "team_id", "team_name", "player_id", "player_name", "position"),
        ("team_position", "competition", "season"),
        """select source_row, matchid as match_id, matchdate as day, competition, season,
            teamid as team_id, teamname as team, lower(teamposition) = 'home' as is_home
        from given
        union all by name
        select source_row, playerid as player_id, playername as player, position from given""",
    ),
    Layout(
        "pannadata's fixtures",
        "opta",
        ("match_id", "competition", "season"),
        ("match_date", "home_team", "away_team", "home_team_id", "away_team_id"),
        """select source_row, matchid as match_id, matchdate as day, competition, season,
            unnest([hometeamid, awayteamid]) as team_id, unnest([hometeam, awayteam]) as team,
            unnest([true, false]) as is_home
        from given""",
    ),
)
KEYS = frozenset(key for layout in LAYOUTS for key in layout.keys)


def layout_of(keys: Collection[str], feed: str) -> Layout:
    """That with most of these headings, which must have all that it needs."""
    layout = max(
        LAYOUTS,
        key=lambda x: (len(set(x.keys) & set(keys)), -len(x.lacks(keys)), x.feed == feed),
    )
    lacking = layout.lacks(keys)
    if 2 * len(lacking) > len(layout.required):
        raise SheetError(
            "this is not a table of Opta's events in a known layout (docs/inputs.md). "
            "A table of kicks or shots goes in sheets/."
        )
    if lacking:
        raise SheetError(f"a table of {layout.name} needs the column {', '.join(lacking)}.")
    if layout.feed != feed:
        raise SheetError(f"a table of {layout.name} belongs in {layout.feed}/.")
    return layout
