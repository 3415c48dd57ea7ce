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


{# A name as a list of words without case or accents. Digits are words of their own. #}
{% macro searchable_words(name) %}
regexp_extract_all(
    regexp_replace({{ unaccented(name) }}, '\bjn?r\b', 'junior', 'g'), '[\pL\pM]+|\pN+'
)
{% endmacro %}


{# A team's name as words, less those that people leave out. The population says "women". #}
{% macro searchable_team_words(name) %}
[
    case word when 'utd' then 'united' when 'st' then 'saint' else word end
    for word in regexp_extract_all(replace({{ unaccented(name) }}, '.', ''), '[\pL\pM\pN]+')
    if word not in ('afc', 'and', 'cf', 'fc', 'ladies', 'the', 'wfc', 'women', 'womens')
]
{% endmacro %}


{% macro searchable_competition_words(name) %}
[
    case word when 'euros' then 'euro' when 'women' then 'womens' else word end
    for word in regexp_extract_all({{ unaccented(name) }}, '[\pL\pM\pN]+')
    if word != 'the'
]
{% endmacro %}
