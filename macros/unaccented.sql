{# Lower case without accents or apostrophes. strip_accents leaves letters such as ø and ß alone. #}
{% macro unaccented(text) -%}
    translate(
        replace(replace(replace(replace(
            strip_accents(lower({{ text }})),
            'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe'), 'þ', 'th'),
        'øłđðıħə''’', 'olddiha'
    )
{%- endmacro %}
