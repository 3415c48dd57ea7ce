{#
  `relation` has `scope`, `competition`, `season_as_written` and `match_date`; the result has a row
  for each of the first three, with `season` and `season_year`. A label that names no season stays
  as it is. A scope's labels are read together, by spotkick.read.seasons. `writes_codes` says that
  the source is known to write 2021 for 2020/21.
#}
{% macro read_seasons(relation, writes_codes=false) %}
    with labels as (
        select
            scope,
            competition,
            season_as_written,
            min(match_date) as first_date,
            max(match_date) as last_date
        from {{ relation }}
        where season_as_written is not null
        group by all
    ),

    read as (
        select
            scope,
            unnest(list(competition)) as competition,
            unnest(list(season_as_written)) as season_as_written,
            unnest(spotkick_seasons(
                list(season_as_written), list(competition), list(first_date), list(last_date),
                {{ writes_codes }}
            )) as label
        from labels
        group by scope
    )

    select
        * exclude (label),
        coalesce(nullif(label, ''), season_as_written) as season,
        try_cast(left(label, 4) as integer) as season_year
    from read
{% endmacro %}
