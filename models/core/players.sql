{% set stated_facts = [
    'name', 'foot', 'foot_apart_from_penalties', 'position', 'nationality', 'birth_year'
] %}

with kicks as (
    select * from {{ ref('kicks') }}
),

names as (
    select * from {{ ref('int_player_names') }}
),

facts as (
    select
        {% for fact in stated_facts %}
            min(value) filter (where fact = '{{ fact }}') as {{ fact }},
            min(source) filter (where fact = '{{ fact }}') as {{ fact }}_source,
        {% endfor %}
        player_id
    from {{ ref('int_player_facts') }}
    group by player_id
),

careers as (
    select
        player_id,
        count(*) filter (where is_in_goal) as n_in_goal,
        count(*) filter (where not is_in_goal) as n_outfield,
        count(*) filter (where has_played and not is_repeat) as n_appearances,
        mode(position_detail order by recency desc) as position_detail,
        -- From one sighting, or he would be at a club in a season when he was not.
        arg_max({ 'team': team, 'season': season }, (team is not null, recency)) as last_sighting,
        max(match_date) as last_seen,
        arg_max(source, (match_date, source)) filter (where match_date is not null)
            as last_seen_source,
        min(season_year) as first_year,
        max(season_year) as last_year
    from {{ ref('int_sightings') }}
    group by player_id
),

listed as (
    select
        player_id,
        arg_max(team, source_row) as team
    from {{ ref('int_listed_players') }}
    group by player_id
),

in_doubt as (
    select distinct records.player_id
    from {{ ref('player_link_doubts') }} as doubts
    inner join {{ ref('int_record_players') }} as records on doubts.player_a = records.own_id
    where doubts.doubt != 'not_linked'
),

-- The data ends where all but one player in a hundred do, so a few late kicks retire nobody.
activity as (
    select
        careers.player_id,
        {{ last_sighting('careers') }} as seen,
        quantile_disc(seen, 0.99) over (partition by names.population) as data_end,
        coalesce(seen > data_end - interval 2 year, data_end is null) as is_active
    from careers
    inner join names on careers.player_id = names.player_id
)

select
    names.population,
    names.player_id,
    coalesce(facts.name, names.player_name) as player_name,
    facts.foot,
    coalesce(facts.position = 'goalkeeper', careers.n_in_goal > careers.n_outfield, false)
        as is_keeper,
    coalesce(careers.last_sighting.team, listed.team) as last_team,
    careers.last_sighting.season as last_season,
    in_doubt.player_id is not null as identity_doubt,
    facts.foot_source,
    facts.foot_apart_from_penalties,
    if(is_keeper, 'goalkeeper', facts.position) as position,
    coalesce(facts.position_source, if(is_keeper, 'inferred', null)) as position_source,
    facts.nationality,
    facts.nationality_source,
    facts.birth_year::integer as birth_year,
    facts.birth_year_source,
    careers.last_seen,
    careers.last_seen_source,
    careers.first_year,
    careers.last_year,
    coalesce(careers.n_appearances, 0)::integer as n_appearances,
    if(
        {{ position_of('careers.position_detail') }} = facts.position, careers.position_detail, null
    ) as position_detail,
    coalesce(activity.is_active, false) or listed.player_id is not null as is_active
from names
left join facts on names.player_id = facts.player_id
left join careers on names.player_id = careers.player_id
left join listed on names.player_id = listed.player_id
left join activity on names.player_id = activity.player_id
left join in_doubt on names.player_id = in_doubt.player_id
-- A name that lost a dispute over a kick may have nothing left.
where
    careers.player_id is not null or listed.player_id is not null
    or names.player_id in (select unnest([kicks.taker_id, kicks.keeper_id]) from kicks)
order by names.player_id
