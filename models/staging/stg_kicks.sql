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
        null::varchar as kick_type,
        null::varchar as team,
        null::varchar as opponent,
        null::varchar as source_taker_id,
        null::varchar as source_keeper_id,
        null::varchar as taker_name,
        null::varchar as keeper_name,
        null::varchar as taker_full_name,
        null::varchar as keeper_full_name,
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

competition_names as (
    select * from {{ ref('competition_names') }}
),

supplied as (
    select distinct
        source,
        competition
    from staged
),

-- Judged once a competition, not once a kick.
competitions as (
    select
        supplied.source,
        supplied.competition as supplied_name,
        coalesce(competition_names.competition, supplied.competition) as competition,
        {{ is_womens_competition('supplied.competition') }}
        or {{ is_womens_competition('competition_names.competition') }} as is_womens
    from supplied
    left join competition_names
        on
            supplied.source = competition_names.source
            and supplied.competition = competition_names.supplied_name
),

faults as (
    select
        format(
            'The data folder {} holds no kicks. Add match files or a sheet with penalties to it; '
            || 'for the demo, leave SPOTKICK_DATA unset and data/ empty.',
            {{ sql_text(env_var('SPOTKICK_DATA', '') or 'data') }}
        ) as fault
    from staged
    having count(*) = 0
)

select
    staged.source,
    split_part(staged.source, '/', 1) as provider,
    staged.source_file,
    staged.source_row::integer as source_row,
    staged.source_match_id,
    staged.kick_number::integer as kick_number,
    staged.match_date,
    competitions.competition,
    staged.season,
    coalesce(staged.season_year, year(staged.match_date))::integer as season_year,
    coalesce(staged.population, if(competitions.is_womens, 'women', 'men')) as population,
    staged.population is null as is_population_assumed,
    coalesce(staged.kick_type, 'in_play') as kick_type,
    staged.kick_type is null as is_kick_type_assumed,
    staged.team,
    staged.opponent,
    staged.source_taker_id,
    staged.source_keeper_id,
    staged.taker_name,
    staged.keeper_name,
    staged.taker_full_name,
    staged.keeper_full_name,
    staged.outcome,
    staged.foot,
    staged.x_m,
    staged.z_m,
    coalesce(staged.goal_line_x_m, staged.x_m) as goal_line_x_m,
    coalesce(staged.goal_line_z_m, staged.z_m) as goal_line_z_m,
    coalesce(staged.shot_zone, {{ zone_of('staged.x_m') }}) as shot_zone,
    staged.dive_zone,
    staged.minute::integer as minute,
    staged.goals_for::integer as goals_for,
    staged.goals_against::integer as goals_against,
    staged.shot_height,
    staged.run_up,
    staged.taker_waits,
    staged.keeper_went_early,
    staged.keeper_guessed_right,
    staged.video_url,
    staged.note
from staged
left join competitions
    on staged.source = competitions.source and staged.competition = competitions.supplied_name
{{ stop_on_faults('faults') }}
