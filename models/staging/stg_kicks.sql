with staged as (
    select * from {{ ref('stg_feed_kicks') }}
    {% for source in kick_lists() %}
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
    score_difference::integer as score_difference,
    shot_height,
    run_up,
    taker_waits,
    keeper_went_early,
    keeper_guessed_right,
    video_url,
    note
from kicks
{{ stop_on_faults('faults') }}
