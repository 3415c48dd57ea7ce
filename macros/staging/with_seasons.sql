{#
    The rows of `relation`, with its `season_as_written` read as `season` and `season_year`. A label
    that names no season stays as it is. The labels of one `scope` are read together, with their
    `competition` and `match_date`, by spotkick.read.seasons. `writes_codes` says that the source is
    known to write 2021 for 2020/21.
#}
{% macro with_seasons(relation, writes_codes='false') %}
    with labels as (
        select
            scope,
            competition,
            season_as_written,
            {{ writes_codes }} as writes_codes,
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
                writes_codes
            )) as label
        from labels
        group by scope, writes_codes
    )

    select
        given.*,
        coalesce(nullif(read.label, ''), given.season_as_written) as season,
        try_cast(left(read.label, 4) as integer) as season_year
    from {{ relation }} as given
    left join read
        on
            given.scope = read.scope
            and given.competition is not distinct from read.competition
            and given.season_as_written = read.season_as_written
{% endmacro %}
