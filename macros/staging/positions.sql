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
