{% set years_alike = 5 %}
{#- Where few competitions can show how much they differ, it is taken to be about two points. #}
{% set usual_spread, usual_worth = 0.02, 5 %}

-- Those of `what_matters`, which are free of collections that lost misses.
with kicks as (
    select
        kicks.*,
        kicks.season_year // {{ years_alike }} as era
    from {{ ref('kicks') }} as kicks
    semi join {{ ref('int_circumstances') }} as sound on kicks.kick_id = sound.kick_id
    where kicks.competition is not null
),

cells as (
    select
        population,
        competition,
        kick_type,
        count(*) as n_kicks,
        count(*) filter (where is_goal) as n_goals,
        min(season) as first_season,
        max(season) as last_season,
        sum(n_kicks) over alike - n_kicks as n_others,
        (sum(n_goals) over alike - n_goals) / n_others as others_rate,
        (sum(n_goals) over alike + 3) / (sum(n_kicks) over alike + 4) as usual_rate,
        n_kicks * n_others / (n_kicks + n_others) as weight
    from kicks
    group by population, competition, kick_type, era
    window alike as (partition by population, kick_type, era)
    qualify n_others > 0
),

-- Mantel and Haenszel's difference of rates, with its variance were there none.
gaps as (
    select
        population,
        competition,
        sum(if(kick_type = 'in_play', n_kicks, 0)) as n_in_play,
        sum(if(kick_type = 'shootout', n_kicks, 0)) as n_in_shootouts,
        sum(n_goals) / sum(n_kicks) as observed_rate,
        sum(weight * (n_goals / n_kicks - others_rate)) / sum(weight) as gap,
        sum(weight * usual_rate * (1 - usual_rate)) / pow(sum(weight), 2) as noise,
        concat_ws(' to ', min(first_season), nullif(max(last_season), min(first_season))) as seasons
    from cells
    group by population, competition
),

-- The variance of the true gaps, by the method of moments.
spreads as (
    select
        population,
        greatest(sum(pow(gap, 2) / noise - 1) / sum(1 / noise), 0) as seen,
        (count(*) * seen + {{ usual_worth * usual_spread ** 2 }}) / (count(*) + {{ usual_worth }})
            as variance
    from gaps
    group by population
),

shrunk as (
    select
        gaps.*,
        spreads.variance / (spreads.variance + gaps.noise) as own_weight,
        -- Rounding hides the last bits, which depend on the order that threads add in.
        round(own_weight * gaps.gap, 9) as difference,
        round(1.96 * sqrt(own_weight * gaps.noise), 9) as margin
    from gaps
    inner join spreads on gaps.population = spreads.population
)

select
    population,
    competition,
    row_number() over (partition by population order by difference, competition)::integer as rank,
    difference,
    difference - margin as lower,
    difference + margin as upper,
    case
        when difference + margin < 0 then 'harder'
        when difference - margin > 0 then 'easier'
        else 'no clear difference'
    end as verdict,
    n_in_play::integer as n_in_play,
    n_in_shootouts::integer as n_in_shootouts,
    observed_rate,
    round(observed_rate - gap, 9) as expected_rate,
    nullif(seasons, '') as seasons_held
from shrunk
order by population, rank
