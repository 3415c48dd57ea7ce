{# A feed's position code as a `position_detail`. `codes` lists the codes of each detail. #}
{% macro position_detail(code, codes) -%}
    case
        {%- for detail, listed in codes.items() %}
            when {{ code }} in {{ listed }} then '{{ detail }}'
        {%- endfor %}
    end
{%- endmacro %}

{% macro position_of(detail) -%}
    case
        when {{ detail }} = 'goalkeeper' then 'goalkeeper'
        when {{ detail }} in ('centre_back', 'full_back') then 'defender'
        when {{ detail }} like '%midfielder' then 'midfielder'
        when {{ detail }} in ('winger', 'striker') then 'forward'
    end
{%- endmacro %}

{# One of the four positions, from a feed's word for it, its two letters or a lineup's number. #}
{% macro position_named(given) -%}
    case
        when lower({{ given }}) in ('goalkeeper', 'gk', '1') then 'goalkeeper'
        when lower({{ given }}) in ('defender', 'wing back', 'df', '2') then 'defender'
        when lower({{ given }}) similar to '.*midfielder|mf|md|3' then 'midfielder'
        when lower({{ given }}) in ('forward', 'striker', 'attacker', 'fw', '4') then 'forward'
    end
{%- endmacro %}
