{#
    An aggregate over the draws of two players' chances: how many more kicks each would give an even
    chance of being 90% sure who is better. It is 0 where that is already so.

    Say the gap has mean m and variance v, which the kicks bring down to w. Its mean will then have
    moved with variance v - w, and the median of its square is close to the root of
    m^4 + (0.455 (v - w))^2. That must reach 1.28^2 w, which is a quadratic in w.
#}
{% macro kicks_to_separate(a, b) -%}
    {%- set sure, typical = 1.2816 ** 4, 0.4549 ** 2 -%}
    {%- set m, v = 'avg(' ~ a ~ ' - ' ~ b ~ ')', 'nullif(var_pop(' ~ a ~ ' - ' ~ b ~ '), 0)' -%}
    {%- set w -%}
        (
            sqrt({{ sure * typical }} * {{ v }} ** 2 + {{ sure - typical }} * {{ m }} ** 4)
            - {{ typical }} * {{ v }}
        ) / {{ sure - typical }}
    {%- endset -%}
    {%- set noise = 'avg(' ~ a ~ ' * (1 - ' ~ a ~ ') + ' ~ b ~ ' * (1 - ' ~ b ~ '))' -%}
    (10 * ceil({{ noise }} * (1 / least({{ w }}, {{ v }}) - 1 / {{ v }}) / 10))::integer
{%- endmacro %}
