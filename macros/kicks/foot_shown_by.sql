{#
    The foot that a player's touches make three times as likely as the other, or null. About a
    quarter of players are left-footed, and one uses his own foot for a Beta(6, 1.5) share.
#}
{% macro foot_shown_by(n_left, n_right) -%}
    {%- set log_odds_of_left -%}
        ln(0.24 / 0.76) + lgamma(6 + {{ n_left }}) + lgamma(1.5 + {{ n_right }})
        - lgamma(6 + {{ n_right }}) - lgamma(1.5 + {{ n_left }})
    {%- endset %}
    case
        when {{ log_odds_of_left }} > ln(3) then 'left'
        when {{ log_odds_of_left }} < -ln(3) then 'right'
    end
{%- endmacro %}
