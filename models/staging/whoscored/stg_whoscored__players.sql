with lineups as (
    select * from {{ ref('stg_opta_coded__lineups') }}
    where source = 'whoscored'
),

named as (
    select
        source_player_id,
        mode(player_name order by player_name) as player_name
    from (
        select * from {{ ref('event_table_rows') }}
        where source = 'whoscored'
        union all by name
        select * from lineups
    )
    where source_player_id is not null and player_name is not null
    group by source_player_id
),

announced as (
    select
        parse_dirpath(source_file) as folder,
        side.name as team,
        unnest(side.players, max_depth := 2)
    from {{ ref('base_whoscored__squad_lists') }}, unnest(teams) as unnested (side)
),

listed as (
    select
        folder,
        team,
        number as shirt,
        name as player_name,
        {{ searchable_words('name') }} as words,
        {{ position_named('pos') }} as position,
        year(try_cast(date_of_birth as date)) as birth_year
    from ({{ with_country('announced', 'team') }})
),

wearers as (
    select
        parse_dirpath(matches.source_file) as folder,
        {{ team_and_opponent('matches.teams', 'lineups.source_team_id') }},
        lineups.shirt,
        lineups.source_player_id,
        named.player_name,
        bool_or(lineups.role = 'goalkeeper' or lineups.position_code = 'GK')
        filter (lineups.is_starter) as starts_in_goal
    from lineups
    inner join {{ ref('stg_opta_coded__matches') }} as matches
        on lineups.source = matches.source and lineups.source_match_id = matches.source_match_id
    left join named on lineups.source_player_id = named.source_player_id
    where folder in (select listed.folder from listed)
    group by all
),

compared as (
    select
        listed.*,
        worn.source_player_id,
        worn.shirt = listed.shirt as has_his_shirt,
        worn.player_name is null as is_nameless,
        worn.starts_in_goal != (listed.position = 'goalkeeper') as has_other_role,
        {{ is_respelling(searchable_words('worn.player_name'), 'listed.words') }} as has_his_name
    from ({{ with_country('wearers', 'team') }}) as worn
    inner join listed on worn.folder = listed.folder and worn.team = listed.team
),

-- A list is as announced, and a shirt may since have gone to a replacement.
agreed as (
    select * from (
        select
            *,
            bool_or(has_his_shirt and has_his_name) over (partition by folder, source_player_id)
            is true as has_own_entry
        from compared
    ) as judged
    window entry as (partition by folder, team, shirt)
    qualify
        has_his_shirt
        and has_other_role is not true
        and (
            has_his_name
            or is_nameless
            and count(distinct source_player_id) filter (has_his_shirt and is_nameless) over entry
            = 1
            -- Or he plays under another number.
            and count(*) filter (has_his_name and not has_own_entry) over entry = 0
        )
)

select
    'whoscored' as source,
    coalesce(named.source_player_id, agreed.source_player_id) as source_player_id,
    coalesce(max(named.player_name), max(agreed.player_name)) as player_name,
    max(agreed.position) as position,
    max(agreed.birth_year) as birth_year
from named
full join agreed on named.source_player_id = agreed.source_player_id
group by all
