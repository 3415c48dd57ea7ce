with players as (
    select * from {{ ref('players') }}
),

kicks as (
    select * from {{ distinct_kicks(ref('kicks')) }}
),

risk_sets as (
    select * from {{ ref('risk_sets') }}
),

counted_kicks as (
    select * from {{ counted_kicks('kicks') }}
),

taken as (
    select
        taker_id,
        count(*) as n_taken,
        count(*) filter (where is_goal) as n_scored,
        count(*) filter (where kick_type = 'shootout') as n_shootout_taken,
        count(*) filter (where kick_type = 'shootout' and is_goal) as n_shootout_scored,
        count(*) filter (where kick_type = 'training') as n_training_taken,
        count(*) filter (where placement = 'dominant') as n_dominant,
        count(*) filter (where placement = 'non_dominant') as n_non_dominant,
        count(*) filter (where placement = 'centre') as n_centre,
        count(is_wrong_way) as n_taken_with_dive,
        count(*) filter (where is_wrong_way) as n_sent_wrong_way
    from counted_kicks
    group by taker_id
),

faced as (
    select
        keeper_id,
        count(*) as n_faced,
        count(*) filter (where is_goal) as n_conceded,
        count(*) filter (where outcome = 'saved') as n_saved,
        count(is_wrong_way) as n_faced_with_dive,
        count(*) filter (where is_wrong_way) as n_went_wrong_way
    from counted_kicks
    group by keeper_id
),

present as (
    select
        risk_sets.player_id,
        count(*) as n_on_pitch
    from risk_sets
    semi join counted_kicks on risk_sets.kick_id = counted_kicks.kick_id
    group by risk_sets.player_id
),

left_out as (
    select unnest([kicks.taker_id, kicks.keeper_id]) as player_id
    from kicks
    anti join counted_kicks on kicks.kick_id = counted_kicks.kick_id
),

uncounted as (
    select
        player_id,
        count(*) as n_left_out
    from left_out
    group by player_id
),

-- A kick whose outcome is in doubt still shows who was chosen.
chosen as (
    select
        taker_id,
        {{ experience_from('count(*)') }} as experience
    from kicks
    where kick_type = 'in_play'
    group by taker_id
),

counts as (
    select
        players.population,
        players.player_id,
        players.player_name,
        taken.*,
        faced.*,
        present.n_on_pitch,
        uncounted.n_left_out,
        coalesce(chosen.experience, 0) as experience
    from players
    left join taken on players.player_id = taken.taker_id
    left join faced on players.player_id = faced.keeper_id
    left join present on players.player_id = present.player_id
    left join uncounted on players.player_id = uncounted.player_id
    left join chosen on players.player_id = chosen.taker_id
),

-- Being chosen shows what a coach has seen, which is taken as 25 kicks. A training log shows that
-- too, so as it grows, a player's experience counts for no more than that of all who train.
with_logs as (
    select
        * exclude (n_training_taken),
        coalesce(n_training_taken / (n_taken + 25), 0) as logged_share,
        coalesce(sum(experience * n_training_taken) over everyone, 0)
        / greatest(sum(n_training_taken) over everyone, 1) as squad_experience
    from counts
    window everyone as (partition by population)
)

select
    population,
    player_id,
    player_name,
    coalesce(columns('^n_'), 0)::integer,
    experience + logged_share * (squad_experience - experience) as experience
from with_logs
order by player_id
