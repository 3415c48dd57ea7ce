with staged as (
    select
        null::varchar as source,
        null::varchar as source_file,
        null::integer as source_row,
        null::varchar as source_player_id,
        null::varchar as player_name,
        null::varchar as player_full_name,
        null::boolean as is_keeper
    where false
    {% for feed in feeds() %}
        union all by name
        select
            replayed.source,
            replayed.source_file,
            replayed.source_row,
            appearances.* replace (replayed.source_player_id as source_player_id),
            appearances.position = 'goalkeeper' as is_keeper
        from (
            {{ replay_lineups(
                ref('stg_' ~ feed ~ '__kicks'), ref('stg_' ~ feed ~ '__lineup_changes')
            ) }}
        ) as replayed
        left join {{ ref('stg_' ~ feed ~ '__appearances') }} as appearances
            on
                replayed.source_match_id = appearances.source_match_id
                and replayed.source_player_id = appearances.source_player_id
    {% endfor %}
    {% for source in kick_lists() %}
        union all by name
        select * from {{ ref('stg_' ~ source ~ '__on_pitch') }}
    {% endfor %}
)

select
    source,
    source_file,
    source_row::integer as source_row,
    source_player_id,
    player_name,
    player_full_name,
    coalesce(is_keeper, false) as is_keeper
from staged
