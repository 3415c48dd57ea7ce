{# What each name may mean. Unlike the other functions, it refuses none. #}
{% macro read_names_function() %}
{% call function_head("read_names", {"names": "varchar[]", "population := null": "varchar"}) %}
    {{ refusal_of("names", 100) }}
{% endcall %}

matched as materialized (
    from steps.look_up(
        [{'part': 'names', 'givens': {{ the("asked.names") }}}], {{ the("asked.population") }}
    )
),

unplaced as (select * from matched where n_candidates = 0 or not is_at_team),

-- Each word is a slip of the pen from one of his, or two if he is with the team.
misspelt as (
    select place, player_id, max(prominence) as prominence
    from steps.similar_words('unplaced')
    where damerau_levenshtein(word, known_word) <= case
        when is_member and len(word) > 5 then 2
        when is_member or n_words > 1 or len(word) > 6 then 1
        else 0
    end
    group by place, player_id
    having count(distinct word) = max(n_words)
),

alike as (
    select
        near.place,
        list(
            {'player_id': p.player_id, 'label': steps.label_of(p)}
            order by members.player_id is null, p.last_year desc nulls last, prominence desc, p.player_id
        )[:3] as near_misses
    from (
        select place, player_id, max(prominence) as prominence
        from (
            select place, player_id, prominence from steps.fitting('matched')
            union all
            select * from misspelt
        )
        group by place, player_id
    ) as near
    inner join {{ ref("players") }} as p on near.player_id = p.player_id
    left join {{ members_of("matched") }} as members
        on near.place = members.place and near.player_id = members.player_id
    where coalesce(p.population = {{ the("asked.population") }}, true)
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
left join alike on matched.place = alike.place
order by matched.place
{% endmacro %}
