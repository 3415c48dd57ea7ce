{# When a day first begins anywhere, in seconds of Unix time. The earliest zone is UTC+14. #}
{% macro start_of(day) -%}
    (epoch({{ day }}) - 14 * 3600)
{%- endmacro %}


{% macro is_in_future(day) -%}
    ({{ start_of(day) }} > epoch(now()))
{%- endmacro %}


{#
    A feed's matches, where a `match_date` that has not come yet is unknown. It is kept in
    `future_date`, with the file that gives it. A `per_file` model must not use this, being kept.
#}
{% macro without_future_dates(relation) -%}
    select
        * replace (if({{ is_in_future('match_date') }}, null, match_date) as match_date),
        case
            when {{ is_in_future('match_date') }} then { 'day': match_date, 'file': source_file }
        end as future_date
    from {{ relation }}
{%- endmacro %}
