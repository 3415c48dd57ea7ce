with matches as (
    select * from {{ from_feeds('matches') }}
),

lineups as (
    select * from {{ from_feeds('lineups') }}
    qualify row_number() over (
        partition by match_key, source_player_id
        order by is_starter desc, player_name desc, source_team_id asc
    ) = 1
),

played as (
    select
        spells.match_key,
        spells.source_player_id,
        -- He who comes on in added time has played.
        greatest(1, sum(
            least(spells.to_minute, matches.minutes) - least(spells.from_minute, matches.minutes)
        )) as minutes
    from {{ ref('stg_feed_spells') }} as spells
    inner join matches on spells.match_key = matches.match_key
    group by all
),

-- What a match's lineup says of a player comes before what is known of him from elsewhere.
listed as (
    select
        lineups.source,
        lineups.source as provider,
        lineups.source_match_id,
        matches.match_date,
        matches.competition,
        matches.season,
        matches.season_year,
        matches.population,
        matches.is_youth,
        {{ team_and_opponent('matches.teams', 'lineups.source_team_id') }},
        lineups.source_player_id,
        coalesce(lineups.player_name, players.player_name) as player_name,
        coalesce(lineups.player_full_name, players.player_full_name) as player_full_name,
        if(
            coalesce(lineups.position, players.position) = 'goalkeeper',
            'goalkeeper',
            lineups.position_detail
        ) as detail,
        coalesce({{ position_of('detail') }}, lineups.position, players.position) as position,
        nullif(lineups.shirt, 0)::integer as shirt,
        lineups.is_captain,
        lineups.is_starter,
        coalesce(played.minutes, 0)::integer as minutes,
        coalesce(lineups.n_left, 0)::integer as n_left,
        coalesce(lineups.n_right, 0)::integer as n_right,
        players.stated_foot,
        coalesce(lineups.nationality, players.nationality) as nationality,
        players.birth_year::integer as birth_year,
        coalesce(players.birth_year, lineups.earliest_birth_year)::integer as earliest_birth_year
    from lineups
    inner join matches on lineups.match_key = matches.match_key
    left join {{ from_feeds('players') }} as players
        on lineups.source = players.source and lineups.source_player_id = players.source_player_id
    left join played
        on
            lineups.match_key = played.match_key
            and lineups.source_player_id = played.source_player_id
    where lineups.needs_a_name is not true or players.player_name is not null
),

in_context as (
    {{ with_match_context('listed') }}
)

select * exclude (is_population_assumed) rename (detail as position_detail)
from ({{ with_country('in_context', 'nationality') }})
