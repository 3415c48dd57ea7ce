{#
  Each player's chance of being among a shootout's first five. Slots are filled one by one from
  those left, so only the set already chosen matters: a bit mask, of which there are at most 330.
#}
{% macro likely_takers_function() %}
{{ function_head("likely_takers", {
    "on_pitch": 11, "keeper := null": "player", "population := null": "varchar"
}) }}

fit as materialized (from steps.fit('choice', {{ the("scope.population") }})),

appetites as (from steps.appetites('identified', 'fit')),

-- The floor keeps the weight still to be chosen from rounding to nothing.
weights as (
    select
        draw,
        1 << seat::integer as bit,
        {% for slot in range(1, 6) %}
        exp(greatest(slot_{{ slot }} - max(slot_{{ slot }}) over (partition by draw), -25))
            as weight_{{ slot }},
        {% endfor %}
    from appetites
),

-- For each later slot, `left_<slot>` is the weight of those not yet chosen.
chosen_0 as (
    select
        draw,
        0 as mask,
        1.0 as chance,
        {% for slot in range(1, 6) %} sum(weight_{{ slot }}) as left_{{ slot }}, {% endfor %}
    from weights
    group by draw
),

{% for slot in range(1, 5) %}
chosen_{{ slot }} as (
    select
        draw,
        so_far.mask | bit as mask,
        sum(so_far.chance * weight_{{ slot }} / so_far.left_{{ slot }}) as chance,
        {% for later in range(slot + 1, 6) %}
        any_value(so_far.left_{{ later }} - weight_{{ later }}) as left_{{ later }},
        {% endfor %}
    from chosen_{{ slot - 1 }} as so_far inner join weights using (draw)
    where so_far.mask & bit = 0
    group by draw, so_far.mask | bit
),
{% endfor %}

left_out as (
    select bit, sum(chance * (1 - weight_5 / left_5)) as total
    from chosen_4 inner join weights using (draw)
    where mask & bit = 0
    group by bit
),

first_slot as (
    select bit, count(*) as n_draws, avg(weight_1 / left_1) as prob_first
    from weights inner join chosen_0 using (draw)
    group by bit
)

select
    player_id,
    player_name,
    least(1 - coalesce(total, 0) / n_draws, 1) as prob_first_five,
    prob_first,
    has_record,
    fit.population,
    {{ the("scope.read_as") }} as read_as,
    present.team
from (select * from appetites where draw = 1) as present
inner join first_slot on 1 << seat::integer = first_slot.bit
left join left_out on first_slot.bit = left_out.bit
cross join fit
order by round(prob_first_five, 9) desc, round(prob_first, 9) desc, player_id
{% endmacro %}
