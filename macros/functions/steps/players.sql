{# Yields `matched`, a row for each player in the arguments listed, with whom he may be. #}
{% macro matched_arguments(singles=[], lists=[], optional=[]) %}
named as (
    select
        part,
        generate_subscripts(givens, 1) as place,
        trim(unnest(givens)) as given,
        preferred_population
    from (
        select
            unnest({{ singles + lists + optional }}) as part,
            unnest([
                {% for part in singles %} [asked.{{ part }}], {% endfor %}
                {% for part in lists %} asked.{{ part }}, {% endfor %}
                {% for part in optional %} nullif([asked.{{ part }}], [null]), {% endfor %}
            ]) as givens,
            asked.population as preferred_population
        from asked
    )
),

{{ sought_names() }},

{{ members_of_teams() }},

{{ fitting_players() }},

{{ matched_names() }}
{% endmacro %}


{#
  Yields `identified`, a row for each player in the arguments listed, and `scope`, their population.
  'new:' before a name is a player with no record. One error names all who could not be identified.
#}
{% macro identified_players(singles=[], lists=[], optional=[]) %}
{{ matched_arguments(singles, lists, optional) }},

{{ suggested_names() }},

looked_up as (
    select
        part,
        place,
        matched.given,
        coalesce(p.player_id, matched.given) as player_id,
        coalesce(p.player_name, trim(matched.given[5:])) as player_name,
        p.player_id is null as is_new,
        p.population as own_population,
        p.foot,
        coalesce(p.is_keeper, false) as is_keeper,
        p.position,
        matched.team_name,
        case when teams_meant is not null then matched.is_present end as is_in_squad,
        case
            when p.player_id is not null and own_id is null
                then concat(matched.given, ' = ', matched.labels[1])
        end as read_as,
        case
            when coalesce(matched.given, '') in ('', 'new:')
                then concat(part, ' needs a player''s id or name; got none.')
            when needs_team and team_problem is not null then team_problem
            when n_candidates = 0 and not starts_with(matched.given, 'new:') then concat(
                'Unknown player "', matched.who, '". ',
                'Did you mean ' || array_to_string(suggestions.labels, ' or ') || '? ',
                'If he has no record, write "new:', matched.who, '".'
            )
            when needs_team and not is_at_team then concat(
                'Nobody called "', matched.who, '" is on record with ', teams_meant,
                '. Elsewhere: ', {{ first_labels() }}
            )
            when n_candidates > 0 and p.player_id is null then concat(
                '"', matched.who, '" is ambiguous',
                case when is_at_team then ' at ' || teams_meant end, '. ',
                team_problem || ' ',
                case when not is_at_team then 'None of them is with ' || teams_meant || '. ' end,
                'Give a fuller name, ', case when matched.team_text is null then 'Name@Team, ' end,
                'or the id of one of its ', n_candidates, ' candidates: ', {{ first_labels() }}
            )
            when row_number() over (
                partition by part, coalesce(p.player_id, matched.given) order by place
            ) > 1 then concat('"', matched.who, '" is listed twice.')
        end as problem
    from matched
    left join team_readings on matched.team_text = team_readings.team_text
    left join suggestions on matched.given = suggestions.given
    left join {{ ref("players") }} as p on matched.player_id = p.player_id
),

roll_call as (
    select
        list(looked_up) as everyone,
        string_agg(distinct problem, chr(10) order by problem) as problems,
        string_agg(read_as, chr(10) order by part, place) as all_read_as,
        count(distinct own_population) as n_populations,
        min(own_population) as implied_population,
        string_agg(player_name || ' (' || own_population || ')', ', ' order by part, place) as who
    from looked_up
),

{% call population_in_scope(implied_by="roll_call") %}
    when problems is not null then error(problems)
    when n_populations > 1 then error(concat(
        'Populations are fitted apart, so players cannot be compared across populations: ', who
    ))
    when implied_population != asked.population
        then error(concat('Not in population "', asked.population, '": ', who))
{% endcall %},

identified as (select unnest(everyone, recursive := true) from scope)
{% endmacro %}


{# The same for a function whose arguments are `squad` and `population`. #}
{% macro identified_squad() %}
{% call checked_arguments({"squad": "varchar[]", "population": "varchar"}) %}
    when coalesce(len(arguments.squad), 0) not between 1 and 100
        then error('squad must list 1 to 100 players')
{% endcall %},

{{ identified_players(lists=["squad"]) }}
{% endmacro %}


{% macro first_labels() %}
array_to_string(matched.labels[:10], ', '),
case when n_candidates > 10 then ', ... (find_player lists all)' end, '.'
{% endmacro %}


{# A column that says whom each name was taken for, a line a name. Ids need no line. #}
{% macro read_as_column() %}(select all_read_as from scope) as read_as{% endmacro %}
