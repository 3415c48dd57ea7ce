with past_kicks as (
    select
        taker_id as player_id,
        count(*) as n_kicks
    from {{ ref('int_fit_kicks') }}
    where fold = 'past'
    group by taker_id
),

past_shares as (
    select
        player_id,
        sum(n_taken) / sum(n_opportunities) as share_taken
    from {{ ref('int_selection_opportunities') }}
    where fold = 'past'
    group by player_id
),

records as (
    select
        candidates.*,
        coalesce(past_kicks.n_kicks, 0) as n_kicks,
        coalesce(past_shares.share_taken, 0) as share_taken
    from {{ ref('int_backtest_candidates') }} as candidates
    left join past_kicks on candidates.player_id = past_kicks.player_id
    left join past_shares on candidates.player_id = past_shares.player_id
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
        ) as most_past_kicks
    from records
    window rivals as (partition by kick_id)
)

select * from rates
unpivot (probability for predictor in (base_rate, raw_rate, most_past_kicks))
