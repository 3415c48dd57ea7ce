{#
    spotkick.identity.names.fold, in SQL: the published functions fold what users type, with no Python.
    strip_accents leaves letters such as ø and ß alone. It also takes the marks of Hindi, Thai or
    Japanese for accents, though they tell names apart.
#}
{% macro unaccented(text) -%}
    translate(
        replace(replace(replace(replace(
            {#- Older DuckDB clients cannot read `if` in the published functions. #}
            case
                when regexp_matches(
                    {{ text }},
                    '[^\p{Latin}\p{Greek}\p{Cyrillic}\p{Arabic}\p{Hebrew}\p{Common}\p{Inherited}]'
                )
                then lower({{ text }}) else strip_accents(lower({{ text }}))
            end,
            'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe'), 'þ', 'th'),
        'øłđðıħə''’', 'olddiha'
    )
{%- endmacro %}
