{#
  The one reader of seasons as sources write them. `relation` has `scope`, `competition`,
  `season_as_written` and `match_date`; the result has a row for each of the first three, with
  `season` and `season_year`. A label that names no season stays as it is.

  1920 and 2021 are both years and codes. Dates settle them, or else the other labels of the
  competition, or else those of the scope. `writes_codes` says that the source is known to.
#}
{% macro read_seasons(relation, writes_codes=false) %}
    with labels as (
        select
            scope,
            competition,
            season_as_written,
            min(match_date) as first_date,
            max(match_date) as last_date,
            -- 201819 is two numbers, and a spreadsheet makes 910 of 0910 and 2,122 of 2122.
            regexp_extract_all(
                regexp_replace(
                    if(
                        regexp_full_match(season_as_written, '(\d[,. ])?\d{3}'),
                        lpad(regexp_replace(season_as_written, '\D', ''), 4, '0'),
                        season_as_written
                    ),
                    '(^|\D)(\d{4})(\d{2}|\d{4})(\D|$)',
                    '\1\2 \3\4'
                ),
                '\d+'
            ) as numbers
        from {{ relation }}
        where season_as_written is not null
        group by scope, competition, season_as_written
    ),

    read_literally as (
        select
            *,
            list_filter(
                numbers,
                lambda number, i: (  -- noqa: PRS
                    length(number) in (2, 4)
                    and length(numbers[i + 1]) in (2, length(number))
                    and {{ is_next_year('number', 'numbers[i + 1]') }}
                    and {{ is_year(full_year('number')) }}
                )
            )[1] as first_of_two,
            list_filter(numbers, lambda number: length(number) = 4) as long_numbers,
            if(len(long_numbers) = 1, long_numbers[1], null) as code,
            first_of_two is null and {{ is_year('code::integer') }} as may_be_year,
            first_of_two is null and {{ is_next_year('left(code, 2)', 'code') }} as may_be_code
        from labels
    ),

    with_neighbours as (
        select
            *,
            {% for window in ('competition', 'scope') %}
                -- 1920 counts as a code beside 2021: a century lies between the years.
                count(*) filter (may_be_code and code != '2021' and length(season_as_written) > 3)
                    over same_{{ window }} > 0 as {{ window }}_has_codes,
                count(*) filter (may_be_year and not may_be_code)
                    over same_{{ window }} > 0 as {{ window }}_has_years,
            {% endfor %}
            count(*) filter (may_be_year and not may_be_code and code < '1960')
                over same_scope > 0 as has_early_years
        from read_literally
        window
            same_competition as (partition by scope, competition),
            same_scope as (partition by scope)
    ),

    settled as (
        select
            *,
            may_be_code and case
                when length(season_as_written) = 3 then scope_has_codes
                when not may_be_year then true
                when code = '1920' then coalesce(year(first_date) > 1921, not has_early_years)
                when competition_has_years and not competition_has_codes then false
                when first_date < date '2021-01-01' then true
                -- The 2020/21 seasons had ended by then.
                when last_date > date '2021-06-10' then false
                when has_early_years then false
                when {{ writes_codes }} or competition_has_codes then true
                else scope_has_codes and not scope_has_years
            end as is_code
        from with_neighbours
    ),

    years as (
        select
            *,
            case
                when first_of_two is not null then {{ full_year('first_of_two') }}
                when is_code then {{ full_year('left(code, 2)') }}
                when may_be_year then code::integer
            end as season_year
        from settled
    )

    select
        scope,
        competition,
        season_as_written,
        coalesce(
            {{ season_label('season_year', 'first_of_two is not null or is_code') }},
            season_as_written
        ) as season,
        season_year
    from years
{% endmacro %}

{# Two digits are a year from 1950 to 2049. #}
{% macro full_year(digits) -%}
    (
        try_cast({{ digits }} as integer)
        + case when length({{ digits }}) > 2 then 0 when {{ digits }} < '50' then 2000 else 1900 end
    )
{%- endmacro %}

{% macro is_year(number) -%}
    ({{ number }} between 1850 and 2099)
{%- endmacro %}

{% macro is_next_year(first, second) -%}
    ((right({{ first }}, 2)::integer + 1) % 100 = right({{ second }}, 2)::integer)
{%- endmacro %}
