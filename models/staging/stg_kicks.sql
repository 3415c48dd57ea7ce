with staged as (
    -- The shape that every source ends in. A source leaves out the columns it lacks.
    select
        null::varchar as source,
        null::varchar as source_file,
        null::integer as source_row,
        null::varchar as source_match_id,
        null::integer as kick_number,
        null::date as match_date,
        null::varchar as competition,
        null::varchar as season,
        null::integer as season_year,
        null::varchar as population,
        null::boolean as is_youth,
        null::varchar as kick_type,
        null::varchar as team,
        null::varchar as opponent,
        null::varchar as home_or_away,
        null::varchar as source_taker_id,
        null::varchar as source_keeper_id,
        null::varchar as taker_name,
        null::varchar as keeper_name,
        null::varchar as taker_full_name,
        null::varchar as keeper_full_name,
        null::varchar as taker_position,
        null::varchar as taker_nationality,
        null::varchar as outcome,
        null::varchar as foot,
        null::double as x_m,
        null::double as z_m,
        null::double as goal_line_x_m,
        null::double as goal_line_z_m,
        null::varchar as shot_zone,
        null::varchar as dive_zone,
        null::integer as minute,
        null::integer as goals_for,
        null::integer as goals_against,
        null::integer as score_difference,
        null::varchar as shot_height,
        null::varchar as run_up,
        null::boolean as taker_waits,
        null::boolean as keeper_went_early,
        null::boolean as keeper_guessed_right,
        null::varchar as video_url,
        null::varchar as note
    where false
    {% for source in kick_sources() %}
        union all by name
        select * from {{ ref('stg_' ~ source ~ '__kicks') }}
    {% endfor %}
),

in_context as (
    {{ with_match_context('staged') }}
),

kicks as (
    {{ with_country('in_context', 'taker_nationality') }}
),

faults as (
    select
        format(
            'The data folder {} holds no kicks. {} Then run this command again. '
            || 'For the demo, leave SPOTKICK_DATA unset and data/ empty.',
            {{ sql_text(env_var('SPOTKICK_DATA', '') or 'data') }},
            coalesce(
                (
                    select
                        'Type a row for each kick under the headings of any of these, and save: '
                        || {{ first_few('list(sheets.source order by sheets.source)') }} || '.'
                    from {{ ref('stg_sheets__sheets') }} as sheets
                ),
                'Add match files or a sheet to it, or get a club''s sheets from `spotkick init`.'
            )
        ) as fault
    from staged
    having count(*) = 0
)

select
    source,
    split_part(source, '/', 1) as provider,
    source_file,
    source_row::integer as source_row,
    source_match_id,
    kick_number::integer as kick_number,
    match_date,
    competition,
    season,
    season_year,
    population,
    is_population_assumed,
    is_youth,
    coalesce(kick_type, 'in_play') as kick_type,
    kicks.kick_type is null as is_kick_type_assumed,
    team,
    opponent,
    -- A tournament lists a home side too, which says nothing of whose ground it is.
    if(home_or_away != 'neutral' and {{ is_at_one_host('competition') }}, null, home_or_away)
        as home_or_away,
    source_taker_id,
    source_keeper_id,
    taker_name,
    keeper_name,
    taker_full_name,
    keeper_full_name,
    taker_position,
    taker_nationality,
    outcome,
    foot,
    x_m,
    z_m,
    coalesce(goal_line_x_m, x_m) as goal_line_x_m,
    coalesce(goal_line_z_m, z_m) as goal_line_z_m,
    coalesce(shot_zone, {{ zone_of('x_m') }}) as shot_zone,
    dive_zone,
    minute::integer as minute,
    coalesce(score_difference, goals_for - goals_against)::integer as score_difference,
    shot_height,
    run_up,
    taker_waits,
    keeper_went_early,
    keeper_guessed_right,
    video_url,
    note
from kicks
{{ stop_on_faults('faults') }}
