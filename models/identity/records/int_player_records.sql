with mentions as (
    select * from {{ ref('int_record_mentions') }}
),

records as (
    select
        record_id,
        population,
        source_player_id,
        is_team_part,
        min({{ provider_rank('provider') }}) as provider_rank,
        list_sort(list(distinct source)) as sources,
        list_sort(list_distinct(list(name_key))) as name_keys,
        list_sort(list_distinct(list(distinct player_name) || list(distinct full_name))) as names,
        list_sort(list_distinct(list(team_key))) as team_keys,
        min(season_year) as first_year,
        max(season_year) as last_year,
        coalesce(sum(n_mentions) filter (where role != 'on_pitch'), 0)::integer as n_kicks,
        sum(n_in_goal) > sum(n_mentions) / 2 as is_keeper
    from mentions
    group by all
)

select
    -- A linked player takes the id of his lowest node.
    row_number() over (
        order by source_player_id is null, provider_rank, is_team_part, record_id
    ) as node,
    * exclude (provider_rank),
    list_sort(list_distinct(list_transform(names, lambda name: {{ name_words('name') }})))
        as wordings
from records
