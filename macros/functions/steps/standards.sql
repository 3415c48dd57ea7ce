{% macro refuse_unless_standards() %}
{% for side in ["our", "their"] %}
{{ refuse_unless_among(side ~ "_standard", standards(), optional=true) }}
{% endfor %}
{% endmacro %}


{#
  Yields `sides`: one row with each side's standard, and our `gap` over them. One that is not stated
  is the top flight if more than half of the side's named players were last seen with such a team.
#}
{% macro standards_of_sides() %}
named_starters as (
    select distinct
        starts_with(i.part, 'our') as is_ours,
        i.player_id,
        coalesce(teams.standard = 'top_flight', false) as is_top
    from identified as i
    left join {{ ref("players") }} as p on i.player_id = p.player_id
    left join {{ ref("team_standards") }} as teams
        on p.population = teams.population and p.last_team = teams.team
    where not starts_with(i.part, 'bench') and not {{ is_unnamed("i.player_id") }}
),

sides as (
    select *, {{ standard_gap("of_ours", "of_theirs") }} as gap
    from (
        select
            {% for side, among in [("our", "is_ours"), ("their", "not is_ours")] %}
            coalesce(asked.{{ side }}_standard, (
                select case when avg(is_top::integer) > 0.5 then 'top_flight' else 'lower' end
                from named_starters
                where {{ among }}
            )) as of_{{ side }}s{{ "," if loop.first }}
            {% endfor %}
        from asked
    )
)
{% endmacro %}


{% macro standards_columns() %}
sides.of_ours as our_standard, sides.of_theirs as their_standard
{% endmacro %}


{# The plan's name for a place that nobody fills yet. #}
{% macro is_unnamed(player_id) %}regexp_full_match({{ player_id }}, 'new:Unnamed \d+'){% endmacro %}
