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

{# Minutes differ by a little between sources; places in a shootout are ten apart. #}
{% macro is_same_moment(a, b) -%}
    coalesce(abs({{ a }}.moment - {{ b }}.moment) <= 2, false)
{%- endmacro %}

{# The best likeness among the names of two rows of `int_player_records`. #}
{% macro name_likeness(a, b, allow_slips=true) -%}
    if(
        list_has_any({{ a }}.name_keys, {{ b }}.name_keys),
        3,
        list_max(flatten(list_transform({{ a }}.wordings, lambda mine: list_transform(
            {{ b }}.wordings, lambda theirs: {{ likeness('mine', 'theirs', allow_slips) }}
        ))))
    )
{%- endmacro %}

{# On how many of the two teams two rows of `int_kick_traits` agree. #}
{% macro teams_alike(a, b) -%}
    (
        (({{ likeness(a ~ '.team_words', b ~ '.team_words') }}) >= 2 is true)::integer
        + (({{ likeness(a ~ '.opponent_words', b ~ '.opponent_words') }}) >= 2 is true)::integer
    )
{%- endmacro %}
