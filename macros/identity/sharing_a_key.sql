{#
The pairs of items, from different sources, that are worth comparing.

    keys(item, source_rank, key)    gives    (item_a, item_b, key), with a's source ranked first

The work stays linear. A key that one source gives to more than `most_items` says nothing, and a
source meets only the `reach` sources before it that hold the key: groups join up through them.
#}
{% macro sharing_a_key(keys, most_items, reach) -%}
    with holders as (
        select *, dense_rank() over (partition by key order by source_rank) as place
        from (select distinct item, source_rank, key from {{ keys }} where key is not null)
        qualify count(*) over (partition by key, source_rank) <= {{ most_items }}
    ),

    seekers as (
        select item, key, unnest(range(greatest(place - {{ reach }}, 1), place)) as place
        from holders
    )

    select holders.item as item_a, seekers.item as item_b, key
    from seekers
    inner join holders using (key, place)
{%- endmacro %}

{# A key made of several values, and NULL if one of them is. #}
{% macro key_of() -%}
    if({{ varargs | join(' is null or ') }} is null, null, hash({{ varargs | join(', ') }}))
{%- endmacro %}
