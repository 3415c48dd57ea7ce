-- The kicks in the headline's rate.
select
    count(*) as n_kicks,
    count(distinct taker_id) as n_takers,
    count(distinct keeper_id) as n_keepers,
    min(match_date) as first_date,
    max(match_date) as last_date,
    count(match_date) as n_dated,
    first(season order by season_year, season) filter (where season is not null) as first_season,
    last(season order by season_year nulls first, season) filter (where season is not null)
        as last_season
from distinct_kicks
where population = $population and left_out_for is null
