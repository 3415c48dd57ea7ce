{#
    Whether two lists of a name's words could be one name, for two who are thought to be one player
    already: one list lies in the other but for a letter or two, or they are split differently.
#}
{% macro is_respelling(words, other_words) -%}
    (
        {%- for one, other in [(words, other_words), (other_words, words)] %}
            list_bool_and([
                list_max([jaro_winkler_similarity(word, theirs) for theirs in {{ other }}]) > 0.8
                for word in {{ one }}
            ]) or
        {%- endfor %}
        jaro_similarity(array_to_string({{ words }}, ''), array_to_string({{ other_words }}, '')) > 0.85
    )
{%- endmacro %}
