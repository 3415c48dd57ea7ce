{# Names scraped from links arrive percent-encoded. #}
{% macro words_of(text) -%}
    list_transform(
        [{{ text }}],
        lambda given: regexp_extract_all(
            {{ unaccented('coalesce(try(url_decode(given)), given)') }}, '[\pL\pN\pM]+'
        )
    )[1]
{%- endmacro %}

{# "Kane, Harry" as "Harry Kane". "Neymar, Jr." is already in order. #}
{% macro first_name_first(name) -%}
    if(
        regexp_matches({{ name }}, '(?i), *(jr|sr|ii|iii)\.?$'),
        {{ name }},
        regexp_replace({{ name }}, '^([^,]+),(.+)$', '\2 \1')
    )
{%- endmacro %}

{# What two spellings of one name share. Spaces go, except between numbers. #}
{% macro name_key(name) -%}
    coalesce(nullif(replace(
        regexp_replace(
            array_to_string({{ words_of(first_name_first(name)) }}, ' '), '(\d) (\d)', '\1-\2', 'g'
        ), ' ', ''
    ), ''), {{ name }})
{%- endmacro %}

{# The words of a name, less the number that tells namesakes apart in "Müller4, Gerd". #}
{% macro name_words(name) -%}
    {{ words_of(first_name_first("regexp_replace(" ~ name ~ ", '(\\pL)\\d+,', '\\1,')")) }}
{%- endmacro %}

{% macro team_words(team) -%}
    list_filter({{ words_of(team) }}, lambda word: word not in (
        'ac', 'afc', 'as', 'cd', 'cf', 'club', 'de', 'fc', 'fk', 'sc', 'ssc', 'sv', 'ud', 'wfc'
    ))
{%- endmacro %}

{% macro team_key(team) -%}
    coalesce(nullif(array_to_string({{ team_words(team) }}, '-'), ''), lower({{ team }}))
{%- endmacro %}

{% macro wordings_of(names) -%}
    list_transform({{ names }}, lambda name: {{ name_words('name') }})
{%- endmacro %}

{# What sets a youth or reserve side apart from the first team of its club or country. #}
{% macro squad_marks() -%}
    '(?i)\b(u-?\d\d|under \d\d|ii|iii|b|reserves|youth|academy|olympic)\b'
{%- endmacro %}

{% macro without_squad_marks(team) -%}
    regexp_replace({{ team }}, {{ squad_marks() }} || '|\b(women(.s)?|wnt)\b', '', 'g')
{%- endmacro %}

{# A name as it is printed: "Müller4, Gerd" as "Gerd Müller", and percent-encoding undone. #}
{% macro printable(name) -%}
    trim(regexp_replace({{ first_name_first(
        "regexp_replace(coalesce(try(url_decode(" ~ name ~ ")), " ~ name ~ "), '(\\pL)\\d+,', '\\1,')"
    ) }}, '\s+', ' ', 'g'), ' ,')
{%- endmacro %}
