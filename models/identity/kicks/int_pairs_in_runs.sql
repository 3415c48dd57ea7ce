-- A later version of a sheet, or an extract, repeats its rows in order.
{% set bits_for_a_correction = 5 %}

with kicks as (
    select
        *,
        hash(taker_id, is_goal, kick_type = 'training') as outline,
        hash(outline, keeper_id, match_date, shot_zone) as detail
    from {{ ref('int_kick_traits') }}
),

-- Short stretches find small sheets. Long ones still tell among many sheets that look alike.
stretches as (
    {% for cells, length in [('outline', 3), ('outline', 8), ('detail', 8)] %}
        select
            { 'node': node, 'length': {{ length }} } as item,
            source_rank,
            hash(list({{ cells }}) over onwards) as key
        from kicks
        window
            onwards as (
                partition by source order by node
                rows between current row and {{ length - 1 }} following
            )
        qualify position + {{ length - 1 }} <= n_rows
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

-- A stretch is followed a little way past its ends, where a corrected cell may have cut it.
aligned as (
    select distinct
        item_b.node - item_a.node as shift,
        unnest(range(item_a.node - 3, item_a.node + item_a.length + 3)) as node
    from ({{ sharing_a_key('stretches', most_items=3, reach=2) }})
),

compared as (
    select
        a.node as node_a,
        b.node as node_b,
        aligned.shift,
        a.source_rank as source_a,
        b.source_rank as source_b,
        a.n_rows as n_rows_a,
        b.n_rows as n_rows_b,
        (a.position = 1)::integer + (b.position = 1)::integer as n_starts,
        a.position = a.n_rows or b.position = b.n_rows as is_end,
        len({{ differences('a', 'b') }}) as n_differences,
        if(
            n_differences = 0,
            {{ bits_of_agreeing('a', 'b') }} - log2(greatest(a.order_chance, b.order_chance)),
            -{{ bits_for_a_correction }}
        ) as bits
    from aligned
    inner join kicks as a on aligned.node = a.node
    inner join kicks as b on aligned.node + aligned.shift = b.node
    where
        a.source_rank < b.source_rank
        and (a.kick_type = 'training') = (b.kick_type = 'training')
),

-- One changed cell is a correction only between rows that agree, or at the end of a sheet.
in_step as (
    select * from compared
    window diagonal as (partition by source_a, source_b, shift order by node_a)
    qualify n_differences = 0 or (
        n_differences = 1
        and coalesce(lag(n_differences) over diagonal = 0, n_starts > 0)
        and coalesce(lead(n_differences) over diagonal = 0, is_end)
    )
),

numbered as (
    select
        *,
        hash(source_a, source_b, shift, node_a - row_number() over (
            partition by source_a, source_b, shift order by node_a
        )) as run
    from in_step
),

runs as (
    select
        run,
        count(*) as n_rows,
        max(n_starts) > 0 and bool_or(is_end) as is_whole,
        sum(n_differences) <= count(*) / 8
        and count(*) >= min(least(n_rows_a, n_rows_b)) / 2 as is_a_version,
        -- A run could have begun anywhere, unless it begins where the sheets do.
        sum(bits) - log2(case
            when not is_whole then min(n_rows_a * n_rows_b)
            when max(n_starts) = 1 then min(n_rows_a + n_rows_b)
            else 1
        end) - (select {{ bits_for_searching('max(source_rank)') }} from kicks) as total_bits
    from numbered
    group by run
    -- Two sessions of one drill share a run often enough. Only whole sheets may rest on little.
    having total_bits >= if(is_whole, {{ bits_to_suspect() }}, {{ bits_to_be_sure() }})
)

select
    numbered.node_a,
    numbered.node_b,
    runs.total_bits >= {{ bits_to_be_sure() }} as is_sure,
    runs.total_bits as weight,
    runs.is_whole and is_sure as is_whole_overlap
from numbered
inner join runs on numbered.run = runs.run
where numbered.n_differences = 0 or runs.is_a_version
