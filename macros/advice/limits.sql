{# Advice is given only when it is right in this share of the draws. #}
{% macro sure_enough() %}0.7{% endmacro %}

{# A change in a probability under half a point is called no measurable difference. #}
{% macro smallest_gain() %}0.005{% endmacro %}

{# A habit is his once it has foretold his held-out dives this many times better than the split. #}
{% macro least_habit_odds() %}3{% endmacro %}
