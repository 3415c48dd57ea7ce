{# Each of these gives a row a player with the `ends` of the 95% interval of his rank. #}
{% macro rank_steps() %}
-- For whole careers.
create or replace macro steps.ranks_from_draws(player_rows, question_row) as table
with rivals as materialized (
    select
        row_number() over ()::integer as rival,
        e.player_id,
        e.draws,
        case question.role when 'keeper' then 1 else -1 end as sign
    from {{ ref("effect_draws") }} as e
    inner join query_table(question_row) as question using (model, population)
    semi join query_table(player_rows) using (player_id)
    where e.effect = question.role
),

drawn as (
    select rival, generate_subscripts(draws, 1)::integer as draw, unnest(draws) * sign as weakness
    from rivals
),

-- One sort of all the draws. With a partition a draw, DuckDB slows tenfold past 10,000 players.
places as (
    select
        rival,
        (rank() over (order by draw, weakness) - 1) % (select count(*) from rivals) + 1 as place
    from drawn
)

select player_id, ends
from (select rival, quantile_cont(place::integer, [0.025, 0.975]) as ends from places group by rival)
inner join rivals using (rival);

-- For judged players, whose effects are Normal. Two doubts add in squares: how many more would be
-- ahead of him at an end of his own interval, and how unsure that number is. Effects are counted in
-- hundredths of the spread, so that thousands of players are a few hundred kinds.
create or replace macro steps.ranks_from_normals(judged_rows) as table
{% set sides = [("best", 1.96, 0.025), ("middle", 0, 0.5), ("worst", -1.96, 0.975)] %}
with beliefs as materialized (
    select
        player_id,
        round(100 * merit / spread_sd) as centre,
        greatest(round(100 * effect_sd / spread_sd), 1) as width
    from query_table(judged_rows)
),

kinds as materialized (select centre, width, count(*) as n from beliefs group by centre, width),

ahead as (
    select
        own.centre,
        own.width,
        {% for name, z, of_himself in sides %}
        {% set share = normal_share_below("((rival.centre - own.centre - %s * own.width) / rival.width)" % z) %}
        sum(rival.n * {{ share }}) - {{ of_himself }} as at_{{ name }},
        sum(rival.n * {{ share }} * (1 - {{ share }})) - {{ of_himself * (1 - of_himself) }}
            as variance_at_{{ name }},
        {% endfor %}
    from kinds as own cross join kinds as rival
    group by own.centre, own.width
)

select
    player_id,
    [
        {% for name, sign in [("best", "-"), ("worst", "+")] %}
        1 + least(greatest(round(at_middle {{ sign }} sqrt(
            pow(at_{{ name }} - at_middle, 2) + pow(1.96, 2) * greatest(variance_at_{{ name }}, 0)
        )), 0), count(*) over () - 1),
        {% endfor %}
    ] as ends
from beliefs inner join ahead using (centre, width)
{% endmacro %}
