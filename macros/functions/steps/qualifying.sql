{# Yields `records`: for each player who qualifies, his kicks that meet every filter. #}
{% macro qualifying_records() %}
own_kicks as (
    select
        case asked.role when 'taker' then k.taker_id else k.keeper_id end as player_id,
        case asked.role when 'taker' then k.team else {{ keepers_team("k") }} end as own_team,
        k.success as is_success,
        k.season_year,
        k.season,
        k.match_date
    from {{ ranked_kicks("(select asked.model from asked)", ref("kicks")) }} as k
    inner join fit on k.population = fit.population
    cross join asked
    cross join meant
    where (asked.competition is null or list_contains(meant.competitions, k.competition))
        and (asked.team is null or list_contains(meant.team_names, own_team))
),

records as (
    select
        player_id,
        count(*)::integer as n_qualifying_kicks,
        count(*) filter (where is_success)::integer as n_qualifying_successes
    from own_kicks cross join asked
    where is_success is not null and (asked.since is null or season_year >= asked.since::double)
    group by player_id
    having count(*) >= any_value(asked.min_kicks)
)
{% endmacro %}


{#
  Yields `held`: where the kicks of the competition and team end. An empty ranking has no row to say
  that in, so under a filter it is an error.
#}
{% macro kicks_held() %}
seasons_held as (
    select season_year, season, max(match_date) as last_date
    from own_kicks
    where season is not null
    group by season_year, season
),

held as materialized (
    select seasons_held, last_date_held, null::integer as no_rank
    from (
        select
            concat_ws(
                ' to ',
                first(season order by season_year, season),
                case when count(*) > 1 then last(season order by season_year nulls first, season) end
            ) as seasons,
            nullif(seasons, '') as seasons_held,
            last(last_date order by season_year nulls first, season) as last_date_held
        from seasons_held
    )
    cross join asked cross join meant cross join fit
    where case
        when coalesce(asked.since, asked.competition, asked.team) is null
            or exists (select * from qualified) then true
        else error(concat(
            'No ', asked.role, ' has ', greatest(asked.min_kicks, 1)::bigint, ' or more such kicks',
            case asked.model when 'wrong_way' then ' that show the dive' end,
            ' since ' || asked.since, '. The data''s kicks (', fit.population, ')',
            ' for ' || array_to_string(meant.team_names, ' or '),
            ' in ' || array_to_string(meant.competitions, ' or '),
            coalesce(' are of ' || seasons_held, ' are none, or have no season'),
            ', the last on ' || last_date_held, '.'
        ))
    end
)
{% endmacro %}
