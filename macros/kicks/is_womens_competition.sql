{# A SQL condition: the name says women, in a usual language, or `women_competitions` lists it. #}
{% macro is_womens_competition(name) -%}
    {%- set listed = setting('women_competitions') -%}
    (
        regexp_matches(
            replace({{ unaccented(name) }}, '_', ' '),
            'wom[ae]n|ladies|female|femenin|femenil|feminin|femminil|frauen|vrouwen|kvinde|kvinne'
            || '|kobiet|damallsvenskan|toppserien|\b(dames|damen|girls|n?wsl|uwcl|wwc|weuro'
            || '|liga f|we league|w.league)\b|\(w\)'
        )
        {%- for competition in ([listed] if listed is string else listed) %}
            or lower(trim({{ name }})) = lower(trim({{ sql_text(competition) }}))
        {%- endfor %}
    )
{%- endmacro %}
