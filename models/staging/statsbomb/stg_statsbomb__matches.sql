with files as (
    select
        *,
        {{ match_id_in('source_file') }} as source_match_id
    from {{ ref('base_statsbomb__events') }}
    {{ keep_fullest_copy() }}
),

listed as (
    select * from {{ ref('stg_statsbomb__listed_matches') }}
),

team_genders as (
    select distinct
        unnest(team_ids) as source_team_id,
        gender
    from listed
),

sides as (
    select distinct
        source_match_id,
        unnest(events).source_team_id as source_team_id
    from files
),

-- Taken from the teams, so that it is known even for a match that matches/ does not list.
match_genders as (
    select
        sides.source_match_id,
        max(team_genders.gender) as gender
    from sides
    inner join team_genders on sides.source_team_id = team_genders.source_team_id
    group by all
)

select
    files.source_file,
    files.source_match_id,
    listed.match_date,
    listed.future_date,
    listed.competition,
    listed.season,
    listed.season_year,
    case coalesce(listed.gender, match_genders.gender)
        when 'male' then 'men'
        when 'female' then 'women'
    end as population,
    listed.is_youth,
    listed.home_team_id,
    files.minutes,
    files.left_foot_counts,
    files.right_foot_counts,
    files.events
from files
left join listed on files.source_match_id = listed.source_match_id
left join match_genders on files.source_match_id = match_genders.source_match_id
