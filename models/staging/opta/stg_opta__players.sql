with listed as (
    select unnest(players, recursive := true) from {{ ref('base_opta__files') }}
    union all by name
    select distinct
        source_player_id,
        player_name as match_name,
        position
    from {{ ref('event_table_rows') }}
    where source = 'opta' and source_player_id is not null
),

described as (
    select
        source_player_id,
        -- MA1's short names leave out further names, but also accents.
        {% for part in ('first', 'last') %}
            if(
                {{ unaccented(part ~ '_name') }} = {{ unaccented('short_' ~ part ~ '_name') }},
                {{ part }}_name,
                coalesce(short_{{ part }}_name, {{ part }}_name)
            ) as usual_{{ part }}_name,
        {% endfor %}
        nullif(known_name, '') as given_known_name,
        nullif(trim(concat_ws(' ', usual_first_name, usual_last_name)), '') as usual_name,
        nullif(trim(concat_ws(' ', first_name, last_name)), '') as full_name,
        nullif(match_name, '') as short_name,
        {{ position_named('position') }} as role,
        if(lower(foot) in ('left', 'right', 'both'), lower(foot), null) as stated_foot,
        nullif(nullif(country, ''), 'Unknown') as nationality,
        year(try_cast(birth_date as date)) as birth_year
    from listed
)

-- Files that differ are settled by the alphabet, so that their names and order do not matter.
select
    'opta' as source,
    source_player_id,
    coalesce(max(given_known_name), max(usual_name), max(short_name)) as player_name,
    max(full_name) as player_full_name,
    mode(role order by role) as position,
    max(stated_foot) as stated_foot,
    max(nationality) as nationality,
    max(birth_year) as birth_year
from described
group by source_player_id
