{# The rows of `relation`, with `column` under the name in `countries`. Others stay as written. #}
{% macro with_country(relation, column) -%}
    with spellings as (
        {{ country_spellings() }}
    ),

    renamed as (
        select
            written.name,
            coalesce(spellings.country, codes.country) as country
        from (select distinct {{ column }} as name from {{ relation }}) as written
        left join spellings on {{ letters_of('written.name') }} = spellings.letters
        -- FBref writes a flag's code first: "br BRA".
        left join {{ ref('country_codes') }} as codes
            on upper(regexp_replace(written.name, '^[a-z]{2,3} ', '')) = codes.code
    )

    select given.* replace (coalesce(renamed.country, given.{{ column }}) as {{ column }})
    from {{ relation }} as given
    left join renamed on given.{{ column }} = renamed.name
{%- endmacro %}

{% macro letters_of(text) -%}
    regexp_replace({{ unaccented(text) }}, '\PL', '', 'g')
{%- endmacro %}

{% macro country_spellings() -%}
    select {{ letters_of('name') }} as letters, min(country) as country
    from {{ ref('countries') }}
    group by all
{%- endmacro %}
