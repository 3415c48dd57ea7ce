{#
  A row for each name in `parts`, with his population and `read_as`, which says whom every name was
  taken for. 'new:' before a name is a player with no record. One error names all who are not known.
#}
{% macro identify_step() %}
create or replace macro steps.identify(parts, wanted) as table
with matched as materialized (from steps.look_up(parts, wanted)),

unknown as (select * from matched where n_candidates = 0),

-- Being at the team, or well known, makes up for a letter or two.
closest as (
    select
        part,
        place,
        player_id,
        sum(likeness + is_member::integer / 10) + ln(max(prominence)) / 50 as closeness
    from (
        select part, place, word, player_id, is_member, prominence, max(likeness) as likeness
        from steps.similar_words('unknown')
        group by all
    )
    group by part, place, player_id
    qualify row_number() over (partition by part, place order by closeness desc, player_id) <= 3
),

suggestions as (
    select part, place, list(steps.label_of(p) order by closeness desc, player_id) as labels
    from closest inner join {{ ref("players") }} as p using (player_id)
    group by part, place
),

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
        end as reading,
        concat(
            array_to_string(matched.labels[:10], ', '),
            case when n_candidates > 10 then ', ... (find_player lists all)' end, '.'
        ) as first_labels,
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
                '. Elsewhere: ', first_labels
            )
            when n_candidates > 0 and p.player_id is null then concat(
                '"', matched.who, '" is ambiguous',
                case when is_at_team then ' at ' || teams_meant end, '. ',
                team_problem || ' ',
                case when not is_at_team then 'None of them is with ' || teams_meant || '. ' end,
                'Give a fuller name, ', case when matched.team_text is null then 'Name@Team, ' end,
                'or the id of one of its ', n_candidates, ' candidates: ', first_labels
            )
            when row_number() over (
                partition by part, coalesce(p.player_id, matched.given) order by place
            ) > 1 then concat('"', matched.who, '" is listed twice.')
        end as problem
    from matched
    left join suggestions using (part, place)
    left join {{ ref("players") }} as p on matched.player_id = p.player_id
),

roll_call as materialized (
    select
        list(looked_up) as everyone,
        string_agg(distinct problem, chr(10) order by problem) as problems,
        string_agg(reading, chr(10) order by part, place) as read_as,
        count(distinct own_population) as n_populations,
        min(own_population) as implied_population,
        string_agg(player_name || ' (' || own_population || ')', ', ' order by part, place) as who
    from looked_up
)

select unnest(everyone, recursive := true), own.population, read_as
from roll_call, steps.population(wanted, {{ the("roll_call.implied_population") }}) as own
where case
    when problems is not null then error(problems)
    when n_populations > 1 then error(concat(
        'Populations are fitted apart, so players cannot be compared across populations: ', who
    ))
    when implied_population != own.population
        then error(concat('Not in population "', own.population, '": ', who))
    else true
end
{{ few_names() }}
{% endmacro %}
