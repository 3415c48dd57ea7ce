{# How alike two lists of words are: 3 the same words, 2 one within the other ("H Kane", "Dani
   Parejo"), 1 a word in common, 0 nothing. `allow_slips` also pairs "Dzyuba" with "Dziuba". #}
{% macro likeness(a, b, allow_slips=true) -%}
    case
        when {{ a }} is null or {{ b }} is null then null
        when len({{ a }}) = 0 or len({{ b }}) = 0 then 0
        when list_sort({{ a }}) = list_sort({{ b }}) then 3
        when not list_has_any({{ a }}, {{ b }}) then 0
        when {{ _is_within(a, b, allow_slips) }} or {{ _is_within(b, a, allow_slips) }} then 2
        else 1
    end
{%- endmacro %}

{# Each word of `part` is in `whole`, or stands for one of its words that is still free. #}
{% macro _is_within(part, whole, allow_slips) -%}
    list_bool_and(list_transform({{ part }}, lambda word: list_contains({{ whole }}, word) or len(
        list_filter({{ whole }}, lambda other:
            not list_contains({{ part }}, other)
            and not regexp_matches(word || other, '\d')
            and (
                starts_with(other, word) or starts_with(word, other)
                {% if allow_slips %} or jaro_winkler_similarity(word, other) >= 0.88 {% endif %}
            )
        )
    ) > 0))
{%- endmacro %}

{# Two name keys a letter apart, or two if they are long. Short names and numbers are that close too often to tell. #}
{% macro is_slip(a, b) -%}
    (
        least(length({{ a }}), length({{ b }})) >= 6
        and abs(length({{ a }}) - length({{ b }})) <= 2
        and not regexp_matches({{ a }} || {{ b }}, '\d')
        and damerau_levenshtein({{ a }}, {{ b }}) <= if(length({{ a }} || {{ b }}) >= 30, 2, 1)
    )
{%- endmacro %}

{# The best likeness among the names of two rows of `int_player_records`. #}
{% macro name_likeness(a, b, allow_slips=true) -%}
    case
        when list_has_any({{ a }}.name_keys, {{ b }}.name_keys) then 3
        {%- if allow_slips %}
            when {{ is_slip(a ~ '.name_keys[1]', b ~ '.name_keys[1]') }} then 2
        {%- endif %}
        else list_max(flatten(list_transform({{ a }}.wordings, lambda mine: list_transform(
            {{ b }}.wordings, lambda theirs: {{ likeness('mine', 'theirs', allow_slips) }}
        ))))
    end
{%- endmacro %}

{# (taker_a, taker_b) for each taker of `kicks` with himself, and with those whose name is the same
   or a slip away. Such names meet once each has dropped a letter. #}
{% macro same_or_slipped(kicks) -%}
    with shortened as (
        select distinct
            population,
            taker_id,
            taker_key,
            hash(taker_key[:cut] || taker_key[cut + 2:]) as key
        from (select distinct population, taker_id, taker_key from {{ kicks }})
        inner join range(40) as cuts (cut) on cut <= length(taker_key)
        qualify count(*) over (partition by key) between 2 and 20
    )

    select distinct taker_id as taker_a, taker_id as taker_b from {{ kicks }}
    union
    select a.taker_id, b.taker_id
    from shortened as a
    inner join shortened as b using (population, key)
    where a.taker_key = b.taker_key or {{ is_slip('a.taker_key', 'b.taker_key') }}
{%- endmacro %}
