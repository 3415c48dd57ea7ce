with kicks as (
    select * from {{ ref('stg_kicks') }}
),

on_pitch as (
    select * from {{ ref('stg_on_pitch') }}
),

appearances as (
    select * from {{ ref('stg_appearances') }}
),

sightings as (
    select
        source,
        provider,
        population,
        competition,
        season_year,
        'taker' as role,
        { 'file': source_file, 'row': source_row, 'against': opponent } as kick,
        source_taker_id as source_player_id,
        taker_name as player_name,
        taker_full_name as full_name,
        team,
        taker_position as position,
        taker_nationality as nationality,
        case foot when 'right' then 3 when 'left' then -3 end as right_lead,
        -- Keepers take their turn in a shootout too.
        if(kick_type = 'in_play', false, null) as is_in_goal
    from kicks
    union all by name
    select
        source,
        provider,
        population,
        competition,
        season_year,
        'keeper' as role,
        {
            'file': source_file,
            'row': source_row,
            'against': if(kick_type = 'training', null, team)
        } as kick,
        source_keeper_id as source_player_id,
        keeper_name as player_name,
        keeper_full_name as full_name,
        {{ keepers_team('kicks') }} as team,
        true as is_in_goal
    from kicks
    union all by name
    select
        kicks.source,
        kicks.provider,
        kicks.population,
        kicks.competition,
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
    union all by name
    select
        source,
        provider,
        population,
        competition,
        season_year,
        'squad' as role,
        source_player_id,
        player_name,
        player_full_name as full_name,
        team,
        position,
        nationality,
        shirt,
        birth_year,
        earliest_birth_year,
        n_right - n_left + case stated_foot when 'right' then 1 when 'left' then -1 else 0 end
            as right_lead
    from appearances
    union all by name
    -- A row of players.csv with a team is linked like any other name, or else is a new player.
    select
        'players.csv' as source,
        'players.csv' as provider,
        population,
        'squad' as role,
        plain_name as player_name,
        team
    from {{ ref('int_given_players') }}
    where team is not null and not is_id
),

mentions as (
    select
        * exclude (is_in_goal, right_lead, kick),
        coalesce(sum(right_lead), 0)::integer as right_lead,
        count(*) as n_mentions,
        count(*) filter (where is_in_goal) as n_in_goal,
        count(*) filter (where not is_in_goal) as n_outfield,
        list(kick) filter (where kick is not null) as kicks
    from sightings
    where coalesce(source_player_id, player_name) is not null
    group by all
),

regulars as (
    select
        source,
        player_name,
        season_year,
        team
    from mentions
    where kicks is not null
    group by all
    having sum(n_mentions) > 1
)

select
    mentions.*,
    -- Real tables now and then put a player on the side that he played against.
    len(mentions.kicks) = 1 and regulars.team is not null as is_crossed,
    {{ provider_rank('mentions.provider') }} as provider_rank,
    sheets.folder,
    row_number() over (order by provider_rank, mentions) as mention  -- noqa: RF02
from mentions
left join {{ ref('stg_sheets__sheets') }} as sheets on mentions.source = sheets.source
left join regulars
    on
        mentions.source = regulars.source and mentions.player_name = regulars.player_name
        and mentions.season_year = regulars.season_year
        and mentions.kicks[1].against = regulars.team
