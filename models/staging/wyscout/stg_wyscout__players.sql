with entries as (
    select unnest(entries, recursive := true)
    from {{ ref('base_wyscout__names') }}
    where source_file = 'wyscout/players.json'
),

decoded as (
    select
        wyid as source_player_id,
        {{ unescaped('shortname') }} as short_name,
        {{ unescaped('firstname') }} as given_names,
        {{ unescaped("concat_ws(' ', firstname, middlename, lastname)") }} as player_full_name,
        code2 = 'GK' as is_keeper
    from entries
),

-- "N. Gaitán", given "Osvaldo Nicolás Fabián", is known by the name that has his initial.
initials as (
    select
        *,
        regexp_extract(short_name, '^(\pL)\. (.+)', ['initial', 'surname']) as short,
        string_split(given_names, ' ') as given
    from decoded
)

select distinct on (source_player_id)
    source_player_id,
    coalesce(
        if(
            short.initial = '',
            short_name,
            coalesce(list_filter(given, lambda name: name[1] = short.initial)[1], given[1])
            || ' ' || short.surname
        ),
        player_full_name
    ) as player_name,
    player_full_name,
    is_keeper
from initials
order by all
