-- Kicks of no stated type that can only be a shootout's.
with kicks as (
    select * from {{ ref('base_sheets__kicks') }}
),

-- A shootout's kicks have no minute, or run on from 120 or from 90. Each of these is judged alone.
late as (
    select
        source,
        source_file,
        source_row,
        sheet_order,
        coalesce(taker, taker_id) as taker,
        outcome,
        coalesce(source_match_id, date::varchar, '') as occasion,
        case when minute >= 120 then 120 when minute >= 90 then 90 else 0 end as from_minute,
        -- Two keepers also take turns in training, where no kick has a minute.
        coalesce(team, case when minute is not null then coalesce(keeper, keeper_id) end) as side,
        (outcome is distinct from 'retaken') as stands,
        count(*) filter (where stands) over same_spell as n_late,
        -- A kick that was taken again has the place of the next.
        count(*) filter (where stands) over (same_spell order by sheet_order desc) as from_end
    from kicks
    where kick_type is null and (minute >= 90 or (minute is null and source_match_id is not null))
    window same_spell as (partition by source, occasion, from_minute)
),

by_the_rules as (
    select
        source,
        occasion,
        from_minute,
        nullif(spotkick_closing_shootout(
            list(side order by sheet_order),
            list(taker order by sheet_order),
            list(outcome = 'goal' order by sheet_order)
        ), 0) as n_kicks
    from late
    where n_late > 5 and stands
    group by source, occasion, from_minute
),

judged as (
    select
        late.*,
        coalesce(late.from_end <= by_the_rules.n_kicks, false) as follows_the_rules,
        -- One penalty in play at 120+2 is rare, and more are as good as unknown.
        late.from_minute = 120 and late.occasion != ''
        and coalesce(late.n_late - by_the_rules.n_kicks >= 2, late.n_late >= 3) as is_too_late,
        by_the_rules.n_kicks is null and late.occasion != '' and late.n_late >= 6 as is_crowded
    from late
    left join by_the_rules
        on
            late.source = by_the_rules.source
            and late.occasion = by_the_rules.occasion
            and late.from_minute = by_the_rules.from_minute
)

select
    source,
    source_file,
    source_row,
    follows_the_rules or is_too_late as is_shootout
from judged
where follows_the_rules or is_too_late or is_crowded
