with entries as (
    select unnest(document, max_depth := 2)
    from {{ ref('base_wyscout__names') }}
    where source_file = 'wyscout/players.json'
),

teams as (
    select * from {{ ref('stg_wyscout__teams') }}
),

decoded as (
    select
        wyid as source_player_id,
        {{ unescaped('shortname') }} as short_name,
        {{ unescaped('firstname') }} as given_names,
        {{ unescaped("concat_ws(' ', firstname, middlename, lastname)") }} as player_full_name,
        {{ position_named('role.code2') }} as position,
        if(foot in ('left', 'right', 'both'), foot, null) as stated_foot,
        year(try_cast(birthdate as date)) as birth_year,
        currentnationalteamid as national_team_id,
        -- Of two passports the feed often gives the second, so one counts only in his native land.
        if(passportarea.name = birtharea.name, {{ unescaped('birtharea.name') }}, null) as homeland
    from entries
),

-- "N. Gaitán", given "Osvaldo Nicolás Fabián", is known by the name that has his initial.
initials as (
    select
        decoded.*,
        coalesce(teams.team, decoded.homeland) as nationality,
        regexp_extract(decoded.short_name, '^(\pL)\. (.+)', ['initial', 'surname']) as short,
        string_split(decoded.given_names, ' ') as given
    from decoded
    left join teams on decoded.national_team_id = teams.source_team_id
)

select distinct on (source_player_id)
    'wyscout' as source,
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
    position,
    stated_foot,
    nationality,
    birth_year
from initials
order by all
