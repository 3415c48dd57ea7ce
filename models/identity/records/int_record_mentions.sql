with mentions as (
    select * from {{ ref('int_player_mentions') }}
),

namesakes as (
    select * from {{ ref('int_namesakes') }}
),

links as (
    select * from {{ ref('stg_sheets__player_links') }}
),

-- Writing "Danilo@Porto" in player_links.csv sets that team's Danilo apart.
set_apart as (
    select distinct
        name_key,
        team_key
    from links
    where team_key is not null
),

ids_in_both_roles as (
    select
        source,
        list_has_any(
            list(name_key) filter (where role = 'taker'),
            list(name_key) filter (where role = 'keeper')
        ) as is_one_player
    from mentions
    where provider = 'sheets' and source_player_id is not null and name_key is not null
    group by source, source_player_id
    having bool_or(role = 'taker') and bool_or(role = 'keeper')
),

-- In these sheets taker 1 and keeper 1 are different people.
numbering_keepers_apart as (
    select source
    from ids_in_both_roles
    group by source
    having avg(is_one_player::integer) < 0.5
    union
    select source
    from {{ ref('stg_kicks') }}
    where source_taker_id = source_keeper_id and (taker_name = keeper_name) is not true
),

identified as (
    select
        mentions.*,
        mentions.source_player_id is null
        and (namesakes.is_split is true or set_apart.name_key is not null) as is_team_part,
        if(mentions.role = 'keeper' and apart.source is not null, 'keeper-', '')
        || mentions.source_player_id as number,
        if(
            number is not null,
            concat(mentions.source, ':', mentions.population, ':', number),
            concat(
                'name:', mentions.population, ':', mentions.name_key,
                if(is_team_part, '@' || coalesce(mentions.team_key, ''), '')
            )
        ) as own_id
    from mentions
    left join namesakes
        on mentions.population = namesakes.population and mentions.name_key = namesakes.name_key
    left join set_apart
        on mentions.name_key = set_apart.name_key and mentions.team_key = set_apart.team_key
    left join numbering_keepers_apart as apart on mentions.source = apart.source
),

-- A club's many sheets share their ids: the same id with the same name, or with none in one folder.
pooled as (
    select
        identified.own_id,
        min(identified.own_id) over (
            partition by
                identified.population, identified.number,
                coalesce(min(identified.name_key), sheets.folder)
        ) as record_id
    from identified
    inner join {{ ref('stg_sheets__sheets') }} as sheets on identified.source = sheets.source
    anti join links on identified.own_id = links.player and not links.is_same
    where identified.number is not null
    group by identified.own_id, identified.population, identified.number, sheets.folder
)

select
    identified.*,
    coalesce(pooled.record_id, identified.own_id) as record_id
from identified
left join pooled on identified.own_id = pooled.own_id
