with records as (
    select * from {{ ref('int_kick_records') }}
),

sheets as (
    select * from {{ ref('stg_sheets__sheets') }}
)

select
    coalesce(b.duplicate_of, b.kick_id) as kick_id,
    a.source as source_a,
    b.source as source_b,
    a.source_file as file_a,
    a.source_row as row_a,
    b.source_file as file_b,
    b.source_row as row_b,
    if(pairs.is_same, 'same', 'unsure') as verdict,
    case pairs.kind
        when 'match' then 'in the same matches'
        when 'run' then 'in runs of the same rows in the same order'
        when 'copy' then 'as one sheet is a copy of the other'
        when 'agreement' then 'by agreeing more often than chance gives'
        when 'ruling' then 'as a mapping file says'
    end as grounds,
    concat_ws(
        '; ',
        'the same ' || array_to_string(pairs.agreements, ', '),
        'another ' || nullif(array_to_string(pairs.differences, ', '), '')
    ) as evidence,
    'In ' || coalesce(theirs.mapping_file, ours.mapping_file) || ', put `overlaps: {'
    || to_json(if(theirs.source is null, b.source, a.source)) || ': separate}`.' as to_overrule
from {{ identified('merges') }} as pairs
inner join records as a on pairs.node_a = a.node
inner join records as b on pairs.node_b = b.node
left join sheets as ours on a.source = ours.source
left join sheets as theirs on b.source = theirs.source
order by b.node, a.node
