with sightings as (
    select * from {{ ref('int_sightings') }}
),

listed as (
    select * from {{ ref('int_listed_players') }}
),

-- What sheets and feeds say of a player beside a kick, or in a list of a squad.
stated as (
    select * from {{ ref('int_identified_mentions') }}
),

-- The lowest `standing` wins, and within it the value with the most weight.
claims as (
    select
        player_id,
        unnest(['name', 'foot', 'position', 'nationality', 'birth_year']) as fact,
        unnest([name, foot, position, nationality, birth_year::varchar]) as value,
        source_file as source,
        1 as standing,
        place as weight
    from listed
    union all
    select
        taker_id as player_id,
        'foot' as fact,
        foot as value,
        'penalties' as source,
        2 as standing,
        -- The latest kick breaks a tie.
        count(*) + coalesce(max(epoch(match_date)), max(season_year), 0) / 1e11 as weight
    from {{ distinct_kicks(ref('kicks')) }}
    group by taker_id, foot
    union all
    select
        player_id,
        'foot' as fact,
        stated_foot as value,
        source,
        3 as standing,
        count(*) as weight
    from sightings
    where stated_foot != 'both'
    group by player_id, stated_foot, source
    union all
    select
        player_id,
        'foot' as fact,
        {{ foot_shown_by('sum(n_left)', 'sum(n_right)') }} as value,
        'inferred' as source,
        4 as standing,
        1 as weight
    from sightings
    group by player_id
    having sum(n_left) != sum(n_right)
    union all
    -- Players move back or forward with the years, so a season counts twice the one before.
    select
        player_id,
        'position' as fact,
        position as value,
        source,
        if(role = 'squad', 2, 3) as standing,
        sum(n_mentions * pow(2, coalesce(season_year, 2000) - 2000)) as weight
    from stated
    group by player_id, position, source, standing
    union all
    select
        player_id,
        unnest(['nationality', 'nationality', 'birth_year']) as fact,
        -- The country that he plays for comes before his passport.
        unnest([team_country, nationality, birth_year::varchar]) as value,
        source,
        unnest([if(role = 'squad', 2, 4), 3, 2]) as standing,
        sum(n_mentions) as weight
    from stated
    group by player_id, team_country, nationality, birth_year, source, role
),

all_claims as (
    select * from claims
    union all
    -- For the backtest, which must not learn from later penalties.
    select * replace ('foot_apart_from_penalties' as fact) from claims
    where fact = 'foot' and source != 'penalties'
)

select
    player_id,
    fact,
    value,
    source
from all_claims
where value is not null and player_id is not null
qualify row_number() over (
    partition by player_id, fact order by standing asc, weight desc, value asc, source asc
) = 1
