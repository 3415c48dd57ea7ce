{#
    Two columns: the first day on which a kick may have been taken, and the day after the last. One
    with no date may lie anywhere in its season. Both are NULL where there is no season either.
#}
{% macro days_of(kick) -%}
    {%- set first_day -%}
        make_date({{ kick }}.season_year, case when contains({{ kick }}.season, '/') then 7 else 1 end, 1)
    {%- endset -%}
    coalesce({{ kick }}.match_date, {{ first_day }}) as asked_on,
    coalesce({{ kick }}.match_date + 1, ({{ first_day }} + interval 1 year)::date) as known_on
{%- endmacro %}


{# The day on which to place a row that has those two columns. #}
{% macro middle_day(kick) -%}
    ({{ kick }}.asked_on + ({{ kick }}.known_on - {{ kick }}.asked_on)::integer // 2)
{%- endmacro %}


{# Every match kick once, with its days. One whose outcome is in doubt still shows who was chosen. #}
{% macro kicks_in_time(kicks) -%}
    (
        select k.*, {{ days_of('k') }}
        from {{ kicks }} as k
        where {{ is_distinct_kick('k') }} and k.kick_type != 'training' and k.taker_id is not null
    )
{%- endmacro %}
