{# Every kick that these players took or faced, once, latest first, with what was at stake. #}
{% macro player_kicks_function() %}
{{ function_head("player_kicks", {"squad": 100, "population := null": "varchar"}) }}

involved as (
    {% for role in ["taker", "keeper"] %}
    select identified.place, identified.player_id, '{{ role }}' as role, k.*, {{ days_of("k") }}
    from {{ distinct_kicks(ref("kicks")) }} as k
    inner join identified on k.{{ role }}_id = identified.player_id
    {{ "union all" if not loop.last }}
    {% endfor %}
)

select
    k.player_id,
    k.role,
    -- A kick with no date is put in the middle of its season.
    row_number() over (
        partition by k.player_id, k.role
        order by
            {{ middle_day("k") }} desc nulls last,
            k.kick_type = 'shootout' desc, k.source, k.source_file desc, k.source_row desc, k.kick_id
    ) as recency,
    {{ has_trusted_outcome("k") }} as is_in_record,
    coalesce(k.foot, taker.foot) as taker_foot,
    case when s.is_complete then s.team_kick_number end as shootout_round,
    case when s.is_complete then s.pressure end as pressure,
    k.* exclude (place, player_id, role, asked_on, known_on),
    {{ the("scope.read_as") }} as read_as
from involved as k
left join {{ ref("players") }} as taker on k.taker_id = taker.player_id
left join {{ ref("shootouts") }} as s on k.kick_id = s.kick_id
order by k.place, k.role desc, recency
{% endmacro %}
