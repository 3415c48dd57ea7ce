{% set positions = {'GK': 'goalkeeper', 'DF': 'defender', 'MF': 'midfielder', 'FW': 'forward'} %}

with lineups as (
    select * from {{ ref('stg_whoscored__lineups') }}
),

named as (
    select
        source_player_id,
        mode(player_name order by player_name) as player_name
    from (
        select
            source_player_id,
            player_name
        from {{ ref('event_table_rows') }}
        where source = 'whoscored'
        union all
        select
            source_player_id,
            player_name
        from lineups
    )
    where source_player_id is not null and player_name is not null
    group by source_player_id
),

announced as (
    select
        parse_dirpath(source_file) as folder,
        side.name as team,
        unnest(side.players) as player
    from (select
        source_file,
        unnest(teams) as side
    from {{ ref('base_whoscored__squad_lists') }})
),

listed as (
    select
        folder,
        team,
        player.number as shirt,
        player.name as player_name,
        {{ searchable_words('player.name') }} as words,
        case upper(player.pos)
            {% for code, position in positions.items() %}
                when '{{ code }}' then '{{ position }}'
            {% endfor %}
        end as position,
        year(try_cast(player.date_of_birth as date)) as birth_year
    from ({{ with_country('announced', 'team') }})
),

wearers as (
    select
        parse_dirpath(matches.source_file) as folder,
        lineups.team,
        lineups.shirt,
        lineups.source_player_id,
        named.player_name,
        bool_or(lineups.role = 'goalkeeper' or lineups.position_code = 'GK')
        filter (lineups.is_starter) as starts_in_goal
    from lineups
    inner join {{ ref('stg_whoscored__matches') }} as matches
        on lineups.source_match_id = matches.source_match_id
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
    coalesce(named.source_player_id, agreed.source_player_id) as source_player_id,
    coalesce(max(named.player_name), max(agreed.player_name)) as player_name,
    max(agreed.position) as position,
    max(agreed.birth_year) as birth_year
from named
full join agreed on named.source_player_id = agreed.source_player_id
group by all
