with
{% for feed in feeds() %}
    {{ feed }}_minutes as (
        {{ minutes_played(
            ref('stg_' ~ feed ~ '__lineup_changes'), ref('stg_' ~ feed ~ '__matches')
        ) }}
    ),
{% endfor %}

staged as (
    -- The shape that every feed ends in. A feed leaves out the columns it lacks.
    select
        null::varchar as source,
        null::varchar as source_match_id,
        null::date as match_date,
        null::varchar as competition,
        null::varchar as season,
        null::integer as season_year,
        null::varchar as population,
        null::boolean as is_youth,
        null::varchar as team,
        null::varchar as opponent,
        null::varchar as source_player_id,
        null::varchar as player_name,
        null::varchar as player_full_name,
        null::varchar as position,
        null::varchar as position_detail,
        null::integer as shirt,
        null::boolean as is_captain,
        null::boolean as is_starter,
        null::integer as minutes,
        null::integer as n_left,
        null::integer as n_right,
        null::varchar as stated_foot,
        null::varchar as nationality,
        null::integer as birth_year,
        null::integer as earliest_birth_year
    where false
    {% for feed in feeds() %}
        union all by name
        select
            '{{ feed }}' as source,
            appearances.*,
            matches.match_date,
            matches.competition,
            matches.season,
            matches.season_year,
            matches.population,
            matches.is_youth,
            played.minutes
        from {{ ref('stg_' ~ feed ~ '__appearances') }} as appearances
        inner join {{ ref('stg_' ~ feed ~ '__matches') }} as matches
            on appearances.source_match_id = matches.source_match_id
        left join {{ feed }}_minutes as played
            on
                appearances.source_match_id = played.source_match_id
                and appearances.source_player_id = played.source_player_id
    {% endfor %}
),

in_context as (
    {{ with_match_context('staged') }}
),

appearances as (
    {{ with_country('in_context', 'nationality') }}
)

select
    source,
    source as provider,
    source_match_id,
    match_date,
    competition,
    season,
    season_year,
    population,
    is_youth,
    team,
    opponent,
    source_player_id,
    player_name,
    player_full_name,
    position,
    position_detail,
    shirt::integer as shirt,
    is_captain,
    is_starter,
    coalesce(minutes, 0)::integer as minutes,
    coalesce(n_left, 0)::integer as n_left,
    coalesce(n_right, 0)::integer as n_right,
    stated_foot,
    nationality,
    birth_year::integer as birth_year,
    coalesce(birth_year, earliest_birth_year)::integer as earliest_birth_year
from appearances
