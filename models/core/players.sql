with identities as (
    select * from {{ ref('int_identities') }}
),

kicks as (
    select
        *,
        -- Orders kicks in time as far as the source allows; an unknown date counts as early.
        row_number() over (
            order by
                coalesce(season_year, year(match_date)) nulls first,
                match_date nulls first,
                source_file,
                source_row
        ) as recency
    from {{ ref('kicks') }}
),

risk_sets as (
    select * from {{ ref('risk_sets') }}
),

appearances as (
    select
        taker_id as player_id,
        team,
        season,
        recency,
        foot,
        false as is_in_goal,
        false as is_listed_outfield
    from kicks
    union all by name
    select
        keeper_id as player_id,
        opponent as team,
        season,
        recency,
        true as is_in_goal,
        false as is_listed_outfield
    from kicks
    union all by name
    select
        risk_sets.player_id,
        kicks.team,
        kicks.season,
        kicks.recency,
        risk_sets.is_keeper as is_in_goal,
        not risk_sets.is_keeper as is_listed_outfield
    from risk_sets
    inner join kicks on risk_sets.kick_id = kicks.kick_id
),

careers as (
    select
        player_id,
        count(*) filter (where foot = 'left') as n_left,
        count(*) filter (where foot = 'right') as n_right,
        arg_max(foot, recency) as last_foot,
        -- An outfield player who once went in goal stays an outfield player.
        count(*) filter (where is_in_goal)
        > count(*) filter (where is_listed_outfield) as is_keeper,
        arg_max(team, recency) as last_team,
        arg_max(season, recency) as last_season
    from appearances
    group by player_id
)

select
    identities.population,
    identities.player_id,
    identities.player_name,
    case
        when careers.n_left > careers.n_right then 'left'
        when careers.n_left < careers.n_right then 'right'
        else careers.last_foot
    end as foot,
    careers.is_keeper,
    careers.last_team,
    careers.last_season,
    identities.identity_doubt
from identities
inner join careers on identities.player_id = careers.player_id
order by identities.player_id
