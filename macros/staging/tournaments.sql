{# SQL conditions on a competition's name. #}

{% macro is_finals_tournament(name) -%}
    (
        regexp_matches(
            {{ unaccented(name) }},
            'world cup|european championship|\beuro\b|copa america|cup of nations'
            || '|asian cup|gold cup|olympic'
        )
        and not regexp_matches(lower({{ name }}), 'qualif|play.?off')
    )
{%- endmacro %}


{# Its matches are played in one country or on one ground, whoever is in them. #}
{% macro is_at_one_host(name) -%}
    (
        {{ is_finals_tournament(name) }}
        or regexp_matches(lower({{ name }}), 'super.?(cup|copa|coppa)|community shield')
    )
{%- endmacro %}
