{# What each name may mean. Unlike the other functions, it refuses none. #}
{% macro read_names_function() %}
create or replace macro read_names(names, population := null) as table
with
{% call checked_arguments({"names": "varchar[]", "population": "varchar"}) %}
    when coalesce(len(arguments.names), 0) not between 1 and 100
        then error('names must list 1 to 100 players')
{% endcall %},

{{ matched_arguments(lists=["names"]) }},

-- Each word is a slip of the pen from one of his, or two if he is with the team.
misspelt as (
    select typed.place, known.player_id, max(known.prominence) as prominence
    from (
        select place, team_text, len(words) as n_words, unnest(words) as word
        from matched where n_candidates = 0 or not is_at_team
    ) as typed
    inner join {{ ref("player_name_words") }} as known
        on jaro_winkler_similarity(typed.word, known.word) > 0.8
    left join members on typed.team_text = members.team_text and known.player_id = members.player_id
    where
        known.kind != 'initials'
        and damerau_levenshtein(typed.word, known.word) <= case
            when members.player_id is not null and len(typed.word) > 5 then 2
            when members.player_id is not null or n_words > 1 or len(typed.word) > 6 then 1
            else 0
        end
    group by typed.place, known.player_id
    having count(distinct typed.word) = max(n_words)
),

alike as (
    select
        near.place,
        list(
            {'player_id': p.player_id, 'label': {{ player_label("p") }}}
            order by members.player_id is null, p.last_year desc nulls last, prominence desc, p.player_id
        )[:3] as near_misses
    from (
        select place, player_id, max(prominence) as prominence
        from (select place, player_id, prominence from fitting union all select * from misspelt)
        group by place, player_id
    ) as near
    inner join sought on near.place = sought.place
    inner join {{ ref("players") }} as p on near.player_id = p.player_id
    left join members on sought.team_text = members.team_text and p.player_id = members.player_id
    where coalesce(p.population = sought.preferred_population, true)
    group by near.place
)

select
    matched.given,
    matched.player_id,
    matched.n_candidates,
    own_id is not null or coalesce(matched.is_full_name, false) as is_full_name,
    case when teams_meant is not null then coalesce(matched.is_at_team, false) end as is_at_team,
    coalesce(alike.near_misses, []) as near_misses
from matched
left join team_readings on matched.team_text = team_readings.team_text
left join alike on matched.place = alike.place
order by matched.place
{% endmacro %}
