with players as (
    select * from {{ ref('int_record_players') }}
),

records as (
    select
        records.*,
        players.player_id,
        links.evidence
    from {{ ref('int_player_records') }} as records
    inner join players on records.record_id = players.record_id
    left join {{ ref('int_player_links') }} as links on players.link_priority = links.priority
),

ids as (
    select
        own_id as alias_id,
        record_id,
        list_sort(list(distinct source)) as sources,
        if(own_id = record_id, null, 'the same id and name in another sheet') as evidence
    from {{ ref('int_record_mentions') }}
    group by own_id, record_id
),

-- More data can split a name, and the id that it had goes to the player with most of its kicks.
parts as (
    select
        *,
        split_part(record_id, '@', 1) as alias_id,
        sum(n_kicks) over (partition by alias_id, player_id) as n_players_kicks
    from records
    where is_team_part
),

whole_names as (
    select
        alias_id,
        record_id,
        sources,
        'a name that several players share, of whom this one has most kicks' as evidence
    from parts
    qualify row_number() over (partition by alias_id order by n_players_kicks desc, node asc) = 1
),

candidates as (
    select * from ids
    union all
    select * from whole_names
    union all
    select
        strip_accents(alias_id),
        record_id,
        sources,
        'the id without the marks of its script' as evidence
    from ids
    where starts_with(alias_id, 'name:') and strip_accents(alias_id) != alias_id
)

select
    records.population,
    candidates.alias_id,
    records.player_id,
    {{ printable('records.short_names[1]') }} as alias_name,
    array_to_string(candidates.sources, ', ') as sources,
    coalesce(candidates.evidence, records.evidence) as evidence
from candidates
inner join records on candidates.record_id = records.record_id
qualify
    row_number() over (
        partition by candidates.alias_id
        order by candidates.evidence is not null asc, records.n_kicks desc, records.node asc
    ) = 1
    and candidates.alias_id != records.player_id
order by candidates.alias_id
