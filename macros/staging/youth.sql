{# SQL conditions: a name says that it is youth football. #}

{% macro is_youth_competition(name) -%}
    {{ has_age_limit_or(name, 'youth|jugend|junioren|juvenil|primavera|jeugd') }}
{%- endmacro %}

{# Only a last word counts: Young Boys, Boca Juniors and Qingdao Youth Island are senior sides. #}
{% macro is_youth_team(name) -%}
    {{ has_age_limit_or(name, ' (youth|jugend|junioren|juvenil( [ab])?|primavera)$') }}
{%- endmacro %}

{# U21, U-19, Under 17s, Sub-20. #}
{% macro has_age_limit_or(name, pattern) -%}
    regexp_matches(
        replace(lower({{ name }}), '_', ' '),
        '(^|[^\pL\pN])(u|under|sub)[ \pP]?(1\d|2[0-3])[smw]?($|[^\pL\pN])|{{ pattern }}'
    )
{%- endmacro %}
