{#
  Yields `chosen_kicks`, those of the period, competition and kind, where `is_own` marks the team's,
  and `records`: for each player who qualifies, his kicks that meet every filter.
#}
{% macro qualifying_records() %}
kicks_of_any_season as (
    select
        k.kick_id,
        case asked.role when 'taker' then k.taker_id else k.keeper_id end as player_id,
        asked.team is null or coalesce(list_contains(
            meant.team_names, case asked.role when 'taker' then k.team else {{ keepers_team("k") }} end
        ), false) as is_own,
        k.success as is_success,
        k.kick_type,
        k.season_year,
        k.season,
        k.match_date
    from {{ ranked_kicks("(select asked.model from asked)", ref("kicks")) }} as k
    inner join fit on k.population = fit.population
    cross join asked
    cross join meant
    where (asked.competition is null or list_contains(meant.competitions, k.competition))
        and (asked.kick_type is null or k.kick_type = asked.kick_type)
),

chosen_kicks as (
    select k.* from kicks_of_any_season as k cross join asked
    where is_success is not null
        and (asked.since is null or season_year >= asked.since::double)
        and (asked.until is null or season_year <= asked.until::double)
),

records as materialized (
    select
        player_id,
        count(*)::integer as n_qualifying_kicks,
        count(*) filter (where is_success)::integer as n_qualifying_successes,
        count(*) filter (where k.kick_type = 'training')::integer as n_in_training
    from chosen_kicks as k
    inner join {{ ref("players") }} as p using (player_id)
    cross join asked
    where is_own and (p.is_active or asked.active is not true)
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
    from kicks_of_any_season
    where is_own and season is not null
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
        when not meant.narrows_kicks or exists (select * from qualified) then true
        else error(concat(
            'No ', case when asked.active then 'active ' end, asked.role,
            ' has ', greatest(asked.min_kicks, 1)::bigint, ' or more such kicks',
            case asked.model when 'wrong_way' then ' that show the dive' end,
            ' since ' || asked.since, ' until ' || asked.until,
            '. The data''s ', asked.kick_type || ' ', 'kicks (', fit.population, ')',
            ' for ' || array_to_string(meant.team_names, ' or '),
            ' in ' || array_to_string(meant.competitions, ' or '),
            coalesce(' are of ' || seasons_held, ' are none, or have no season'),
            ', the last on ' || last_date_held, '.'
        ))
    end
)
{% endmacro %}
