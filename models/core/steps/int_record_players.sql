with mentions as (
    select
        found.record_id,
        min(mentions.population) as population,
        min(mentions.source_player_id) as source_player_id,
        min(nullif(found.printed, '')) as name,
        min(found.name_key) as name_key,
        list(distinct mentions.source) as sources,
        coalesce(sum(mentions.n_mentions) filter (where mentions.kicks is not null), 0) as n_kicks
    from {{ ref('int_player_mentions') }} as mentions
    inner join {{ identified('mentions') }} as found on mentions.mention = found.mention
    group by found.record_id
),

-- A bare name has a record at each team. Its id names the team only where that tells players apart.
records as (
    select
        records.*,
        mentions.* exclude (mentions.record_id),
        regexp_replace(records.record_id, '^(name:[^@]+)@.*', '\1') as whole_id,
        min(records.head_place) over whole < max(records.head_place) over whole as is_split,
        if(count(*) over whole > 1, records.record_id, whole_id) as own_id
    from {{ identified('records') }} as records
    inner join mentions on records.record_id = mentions.record_id
    window whole as (partition by whole_id)
)

select
    records.*,
    if(heads.is_split, heads.record_id, heads.whole_id) as player_id
from records
inner join records as heads on records.head_place = heads.place
{{ stop_on_faults(identified('faults')) }}
