{# A row for each excluded_reason but a duplicate's: what it means, and the way back in. #}
{% macro exclusion_reasons() -%}
    select * from (
        values
        ('no_outcome', 'they have no outcome', 'Fill it in, or map its word under `values`.'),
        ('no_taker', 'they name no taker', 'Fill the taker in.'),
        ('retaken', 'they were taken again', 'The kicks that replaced them count.'),
        ('unrecorded_misses', 'their misses seem not to have been entered', null),
        ('picked_for_saves', 'so few are goals that they seem picked for the saves', null)
    ) as reasons (excluded_reason, why, remedy)
{%- endmacro %}


{# How to admit kicks that were left out for `reason`. `mapping_file` is NULL for a feed. #}
{% macro how_to_admit(reason, mapping_file) -%}
    concat_ws(
        ' ',
        'If no kick is missing, put `complete: true` in ' || {{ mapping_file }} || '.',
        if(
            {{ reason }} = 'unrecorded_misses',
            'The setting `include_unrecorded_misses: true` admits all such kicks.',
            null
        )
    )
{%- endmacro %}
