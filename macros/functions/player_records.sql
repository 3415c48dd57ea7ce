{# Who each name was taken to be, and how much the warehouse knows of him. #}
{% macro player_records_function() %}
{{ function_head("player_records", {"squad": 100, "population := null": "varchar"}) }}

shirts as (
    select
        s.player_id,
        s.team,
        {{ present_shirt("s") }} as shirt,
        {{ last_sighting("s") }} as seen_on
    from {{ ref("squads") }} as s semi join identified on s.team = identified.team_name
)

select
    identified.given,
    identified.player_id,
    identified.player_name,
    identified.is_new,
    p.last_team,
    p.last_season,
    identified.is_keeper,
    identified.foot,
    records.* exclude (player_id),
    coalesce(p.identity_doubt, false) as identity_doubt,
    scope.population,
    {{ is_from_training("scope.population", ref("kicks")) }} as is_from_training,
    p.position,
    p.first_year,
    p.last_year,
    identified.team_name as team,
    identified.is_in_squad,
    case when identified.is_in_squad then shirts.shirt end as shirt,
    {{ last_sighting("p") }} as last_seen,
    shirts.seen_on as last_seen_with_team
from identified
inner join steps.records((select list(player_id) from identified)) as records
    on identified.player_id = records.player_id
left join {{ ref("players") }} as p on identified.player_id = p.player_id
left join shirts on identified.player_id = shirts.player_id and identified.team_name = shirts.team
cross join scope
order by identified.place
{% endmacro %}
