with candidates as (
    select * from {{ ref('int_choice_candidates') }}
    where fold != 'all'
),

shares as (
    {{ known_before('candidates', {
        'n_chances': ('1', 'fold, player_id'),
        'n_taken': ('is_taker::integer', 'fold, player_id'),
    }) }}
),

-- Kicks without a lineup count here too.
kicks_so_far as (
    select
        taker_id,
        known_on,
        sum(count(*)) over (partition by taker_id order by known_on) as n_kicks
    from {{ ref('int_timed_kicks') }}
    group by taker_id, known_on
),

records as (
    select
        shares.*,
        coalesce(kicks_so_far.n_kicks, 0) as n_kicks,
        shares.n_taken / greatest(shares.n_chances, 1) as share_taken,
        [shares.took_latest, coalesce(kicks_so_far.n_kicks, 0), shares.forward] as claim
    from shares
    asof left join kicks_so_far
        on shares.player_id = kicks_so_far.taker_id and shares.asked_on >= kicks_so_far.known_on
),

rates as (
    select
        'taker_choice' as task,
        population,
        kick_id as case_id,
        player_id as event,
        is_taker as happened,
        1 / count(*) over rivals as base_rate,
        coalesce(share_taken / nullif(sum(share_taken) over rivals, 0), base_rate) as raw_rate,
        if(
            n_kicks = max(n_kicks) over rivals, 1 / count(*) over (partition by kick_id, n_kicks), 0
        ) as most_past_kicks,
        coalesce(took_latest / nullif(sum(took_latest) over rivals, 0), base_rate)
            as took_the_latest,
        if(claim = max(claim) over rivals, 1 / count(*) over (partition by kick_id, claim), 0)
            as latest_else_most
    from records
    window rivals as (partition by kick_id)
)

select * from rates
unpivot (
    probability for predictor in (
        base_rate, raw_rate, most_past_kicks, took_the_latest, latest_else_most
    )
)
