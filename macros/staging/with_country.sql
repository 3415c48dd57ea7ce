{# The rows of `relation`, with `column` under the name in `countries`. Others stay as written. #}
{% macro with_country(relation, column) -%}
    with spellings as (
        select
            {{ name_key('name') }} as name_key,
            min(country) as country
        from {{ ref('countries') }}
        group by all
    ),

    renamed as (
        select
            written.name,
            spellings.country
        from (select distinct {{ column }} as name from {{ relation }}) as written
        inner join spellings on {{ name_key('written.name') }} = spellings.name_key
    )

    select given.* replace (coalesce(renamed.country, given.{{ column }}) as {{ column }})
    from {{ relation }} as given
    left join renamed on given.{{ column }} = renamed.name
{%- endmacro %}
