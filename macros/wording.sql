{# "1 kick" or "1,200 kicks". #}
{% macro number_of(n, noun) -%}
    format('{:,} {{ noun }}{}', ({{ n }})::bigint, if({{ n }} = 1, '', 's'))
{%- endmacro %}


{# A list as "a, b, c and 12 more", so that a line stays short however many there are. #}
{% macro first_few(items, n=3) -%}
    array_to_string(({{ items }})[:{{ n }}], ', ')
    || if(len({{ items }}) > {{ n }}, format(' and {:,} more', len({{ items }}) - {{ n }}), '')
{%- endmacro %}


{# "+1,200" or "-3". #}
{% macro signed(n) -%}
    (if({{ n }} < 0, '', '+') || format('{:,}', ({{ n }})::bigint))
{%- endmacro %}
