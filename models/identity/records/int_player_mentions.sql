with kicks as (
    select * from {{ ref('stg_kicks') }}
),

on_pitch as (
    select * from {{ ref('stg_on_pitch') }}
),

appearances as (
    select
        source,
        provider,
        population,
        season_year,
        'taker' as role,
        source_taker_id as source_player_id,
        taker_name as player_name,
        taker_full_name as full_name,
        team,
        false as is_in_goal
    from kicks
    union all
    select
        source,
        provider,
        population,
        season_year,
        'keeper' as role,
        source_keeper_id as source_player_id,
        keeper_name as player_name,
        keeper_full_name as full_name,
        opponent as team,
        true as is_in_goal
    from kicks
    union all
    select
        kicks.source,
        kicks.provider,
        kicks.population,
        kicks.season_year,
        'on_pitch' as role,
        on_pitch.source_player_id,
        on_pitch.player_name,
        on_pitch.player_full_name as full_name,
        kicks.team,
        on_pitch.is_keeper as is_in_goal
    from on_pitch
    inner join kicks
        on on_pitch.source_file = kicks.source_file and on_pitch.source_row = kicks.source_row
),

mentions as (
    select
        * exclude (is_in_goal),
        count(*) as n_mentions,
        count(*) filter (where is_in_goal) as n_in_goal
    from appearances
    where coalesce(source_player_id, player_name) is not null
    group by all
),

-- Keys are worked out once a spelling, not once a mention.
names as (
    select
        player_name,
        {{ name_key('player_name') }} as name_key
    from mentions
    group by player_name
),

teams as (
    select
        team,
        {{ team_key('team') }} as team_key
    from mentions
    group by team
)

select
    mentions.*,
    names.name_key,
    teams.team_key
from mentions
left join names on mentions.player_name = names.player_name
left join teams on mentions.team = teams.team
