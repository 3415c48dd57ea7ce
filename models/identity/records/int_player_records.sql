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
        -- Within which a player has one record: a source's ids, or all the bare names.
        if(source_player_id is null, 'names', {{ id_series('min(source)', 'source_player_id') }})
            as origin,
        list_sort(list_distinct(list(name_key))) as name_keys,
        list_sort(list_distinct(list(player_name))) as short_names,
        list_sort(list_distinct(list(full_name))) as full_names,
        min(season_year) as first_year,
        max(season_year) as last_year,
        coalesce(sum(n_mentions) filter (where role in ('taker', 'keeper')), 0)::integer as n_kicks,
        bool_or(role != 'squad') as is_at_a_kick,
        arg_max(position, (n_mentions, position)) as usual_position,
        -- NULL for someone seen only on the bench.
        if(
            is_at_a_kick or usual_position is not null,
            {{ is_keeper('usual_position', 'sum(n_in_goal)', 'sum(n_outfield)') }}, null
        ) as is_keeper,
        list_distinct(list(nationality) || list(team_country)) as countries,
        bool_or(team is not null) as has_team,
        bool_or(team is not null and team_country is null) as has_club,
        -- Only where it is plain, since it is held against a link.
        case when sum(right_lead) >= 3 then 'right' when sum(right_lead) <= -3 then 'left' end
            as foot,
        min(birth_year) as birth_year,
        max(earliest_birth_year) as earliest_birth_year
    from mentions
    group by record_id, population, source_player_id, is_team_part
)

select
    -- A linked player takes the id of his lowest node. A mere place in a squad does not change it.
    row_number() over (
        order by not is_at_a_kick, source_player_id is null, provider_rank, is_team_part, record_id
    ) as node,
    * exclude (provider_rank, full_names),
    list_sort(list_distinct(short_names || full_names)) as names,
    {{ wordings_of('short_names') }} as short_wordings,
    list_sort(list_distinct(short_wordings || {{ wordings_of('full_names') }})) as wordings,
    -- A sheet that gives one id to two names with no word in common has made a mistake.
    starts_with(origin, 'sheets/') and len(list_filter(
        short_wordings,
        lambda words: not list_has_any(words, short_wordings[1])
    )) > 0 as has_unlike_names
from records
