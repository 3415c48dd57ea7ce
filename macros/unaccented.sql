{#
    Lower case without accents or apostrophes. strip_accents leaves letters such as ø and ß alone.
    It also takes the marks of Hindi, Thai or Japanese for accents, though they tell names apart.
#}
{% macro unaccented(text) -%}
    translate(
        replace(replace(replace(replace(
            if(
                regexp_matches(
                    {{ text }},
                    '[^\p{Latin}\p{Greek}\p{Cyrillic}\p{Arabic}\p{Hebrew}\p{Common}\p{Inherited}]'
                ),
                lower({{ text }}), strip_accents(lower({{ text }}))
            ),
            'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe'), 'þ', 'th'),
        'øłđðıħə''’', 'olddiha'
    )
{%- endmacro %}
