{# Lower case without accents. `strip_accents` leaves letters such as ø and ß alone, and names
   scraped from links arrive percent-encoded. #}
{% macro plain_letters(text) -%}
    translate(
        replace(replace(replace(replace(
            strip_accents(lower(coalesce(try(url_decode({{ text }})), {{ text }}))),
            'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe'), 'þ', 'th'),
        'øłđðıħə''’', 'olddiha'
    )
{%- endmacro %}

{% macro words_of(text) -%}
    regexp_extract_all({{ plain_letters(text) }}, '[\pL\pN\pM]+')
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
