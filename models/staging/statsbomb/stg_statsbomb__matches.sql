-- A match saved twice counts once. A copy with fewer events was saved during play.
with files as (
    select distinct on (source_match_id)
        *,
        {{ match_id_in('source_file') }} as source_match_id
    from {{ ref('base_statsbomb__events') }}
    order by n_events desc, length(source_file) asc, source_file asc
),

entries as (
    select
        source_file,
        unnest(document, recursive := true)
    from {{ ref('base_statsbomb__matches') }}
),

played as (
    {{ without_future_dates('entries') }}
),

written as (
    select distinct on (match_id)
        * rename (match_id as source_match_id, season_name as season_as_written),
        '' as scope,
        coalesce(home_team_gender, away_team_gender) as gender
    from ({{ with_league_countries('played') }})
    order by source_file
),

listed as (
    {{ with_seasons('written') }}
),

youth as (
    select offered.competition_id
    from {{ ref('base_statsbomb__competitions') }}, unnest(document) as unnested (offered)
    where offered.competition_youth
),

team_genders as (
    select distinct
        unnest([home_team_id, away_team_id]) as source_team_id,
        gender
    from listed
),

-- From the events, so that they are known even for a match that matches/ does not list.
sides as (
    select
        files.source_match_id,
        list_reverse_sort(list(distinct { 'id': event.source_team_id, 'name': event.team }))
            as teams,
        max(team_genders.gender) as gender
    from files, unnest(files.events) as unnested (event)
    left join team_genders on event.source_team_id = team_genders.source_team_id
    group by all
)

select
    'statsbomb' as source,
    files.*,
    listed.match_date,
    listed.future_date,
    listed.competition,
    listed.season,
    listed.season_year,
    case coalesce(listed.gender, sides.gender)
        when 'male' then 'men'
        when 'female' then 'women'
    end as population,
    listed.competition_id in (select youth.competition_id from youth) as is_youth,
    sides.teams,
    -- A final is on a neutral ground, as a rule. `name` is the stage's.
    if(listed.name = 'Final', null, listed.home_team_id) as home_team_id
from files
left join listed on files.source_match_id = listed.source_match_id
left join sides on files.source_match_id = sides.source_match_id
