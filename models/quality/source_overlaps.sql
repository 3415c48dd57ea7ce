{{ config(post_hook="{{ log_unsure_overlaps() }}") }}

with sheets as (
    select * from {{ ref('stg_sheets__sheets') }}
),

holders as (
    select
        kick_id,
        coalesce(duplicate_of, kick_id) as counted_id,
        source,
        source_rank
    from {{ ref('int_kick_records') }}
),

shared as (
    select
        a.source as source_a,
        b.source as source_b,
        count(*)::integer as n_kicks,
        count(*) filter (where a.kick_id != b.kick_id)::integer as n_unsure
    from holders as a
    inner join holders as b on a.counted_id = b.counted_id and a.source_rank < b.source_rank
    group by a.source, b.source
),

grounds as (
    select
        source_a,
        source_b,
        count(*) as n_kicks,
        grounds as wording
    from {{ ref('kick_merges') }}
    group by all
),

explanations as (
    select
        source_a,
        source_b,
        sum(n_kicks) as n_explained,
        string_agg(n_kicks || ' ' || wording, ', ' order by n_kicks desc, wording asc) as evidence
    from grounds
    group by source_a, source_b
)

select
    shared.source_a,
    shared.source_b,
    shared.n_kicks,
    shared.n_unsure,
    if(shared.n_unsure > 0.01 * shared.n_kicks, 'unsure', 'same') as verdict,
    concat_ws(
        ', ',
        explanations.evidence,
        nullif(shared.n_kicks - coalesce(explanations.n_explained, 0), 0)
        || ' through another source'
    ) as evidence,
    if(shared.n_unsure = 0, null, format(
        'In {}, put `overlaps: {{ '{{' }}{}: same{{ '}}' }}` if they are the same kicks, '
        || 'or `separate` if not.',
        coalesce(b.mapping_file, a.mapping_file),
        to_json(if(b.source is null, shared.source_b, shared.source_a))
    )) as to_settle
from shared
left join explanations
    on shared.source_a = explanations.source_a and shared.source_b = explanations.source_b
left join sheets as a on shared.source_a = a.source
left join sheets as b on shared.source_b = b.source
order by shared.n_kicks desc, shared.source_a asc, shared.source_b asc
