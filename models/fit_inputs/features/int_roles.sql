with kicks as (
    select
        kicks.*,
        shootouts.team_kick_number as round
    from {{ kicks_in_time(ref('kicks')) }} as kicks
    left join {{ ref('shootouts') }} as shootouts on kicks.kick_id = shootouts.kick_id
),

-- A kick of unknown time counts only from the end of time.
events as (
    select
        taker_id as player_id,
        kick_id,
        coalesce(asked_on, 'infinity') as asked_on,
        coalesce(known_on, 'infinity') as known_on,
        round,
        kick_type = 'in_play' as is_in_play,
        true as is_taken
    from kicks
    union all by name
    select
        risk_sets.player_id,
        coalesce(kicks.known_on, 'infinity') as known_on,
        true as is_passed_over
    from {{ ref('risk_sets') }} as risk_sets
    inner join kicks on risk_sets.kick_id = kicks.kick_id
    where kicks.kick_type = 'in_play' and not risk_sets.is_taker
),

counts as (
    {{ known_before('events', {
        'n_in_play': ('is_in_play::integer', 'player_id'),
        'n_taken': ('is_taken::integer', 'player_id'),
        'n_passed_over': ('is_passed_over::integer', 'player_id'),
    }) }}
),

-- A kick of unknown time is taken to lie in the middle of his others.
earlier as (
    select
        *,
        if(isfinite(asked_on), n_in_play, (n_in_play - is_in_play::integer) / 2) as n_earlier
    from counts
)

select
    earlier.kick_id,
    earlier.player_id,
    earlier.n_earlier,
    earlier.n_taken,
    earlier.round,
    case
        when earlier.n_earlier > 0 then 1
        when earlier.n_passed_over > 0 and not players.is_keeper then -1
        else 0
    end as standing,
    {{ experience_from('earlier.n_earlier') }} as experience
from earlier
inner join {{ ref('players') }} as players on earlier.player_id = players.player_id
