with coverage as (
    select * from {{ ref('coverage') }}
),

totals as (
    select
        source,
        split_part(source, '/', 1) as provider,
        sum(n_records)::bigint as n_records,
        sum(n_kicks)::bigint as n_kicks,
        min(first_date) as first_date,
        max(last_date) as last_date,
        bool_or(is_simulated) as is_simulated
    from coverage
    group by source
),

collectors as (
    select any_value(' The 2026 World Cup was collected by Noah Bair.') as credit
    from {{ ref('stg_kicks') }}
    where source_file like '%/wc2026_%_events.csv'
)

select
    totals.*,
    case totals.provider
        when 'whoscored' then concat('Data: Opta, through WhoScored.com.', collectors.credit)
        when 'opta' then 'Data: Opta (Stats Perform).'
        when 'statsbomb' then 'Data: StatsBomb open data (github.com/hudl/open-data).'
        when 'wyscout'
            then 'Data: Wyscout, from Pappalardo et al., Scientific Data 6, 236 (2019), CC BY 4.0.'
        when 'demo' then 'Simulated data: the players, teams and kicks are invented.'
        else coalesce(sheets.credit, 'Data: local spreadsheets.')
    end as credit
from totals
cross join collectors
left join {{ ref('stg_sheets__sheets') }} as sheets on totals.source = sheets.source
order by totals.source
