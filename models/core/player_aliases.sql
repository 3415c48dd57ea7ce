with records as (
    select
        records.*,
        links.evidence
    from {{ ref('int_record_players') }} as records
    left join {{ identified('links') }} as links
        on records.record_id = links.record_b and links.is_made
),

ids as (
    select
        *,
        unnest([own_id, whole_id] || own_ids) as alias_id,
        -- More data can split a name, and its id goes to the player with most of its kicks.
        sum(n_kicks) over (partition by whole_id, player_id) as n_players_kicks
    from records
),

candidates as (
    select
        * replace (case
            when alias_id not in (own_id, whole_id) then 'the same id and name in another sheet'
            when alias_id != own_id and is_split
                then 'a name that several players share, of whom this one has most kicks'
            else coalesce(evidence, 'the part of the name that the others were linked to')
        end as evidence),
        alias_id != whole_id or not is_split as is_a_link
    from ids
    union all by name
    select
        * replace (
            strip_accents(alias_id) as alias_id,
            'the id without the marks of its script' as evidence
        )
    from ids
    where starts_with(alias_id, 'name:') and strip_accents(alias_id) != alias_id
)

select
    population,
    alias_id,
    player_id,
    name as alias_name,
    array_to_string(list_sort(list_distinct(flatten(
        list(sources) over (partition by alias_id, player_id)
    ))), ', ') as sources,
    evidence,
    if(is_a_link, {{ link_line('alias_id', 'player_id', "'no'") }}, null) as to_overrule
from candidates
qualify
    row_number() over (partition by alias_id order by is_a_link is null, -n_players_kicks, place)
    = 1 and alias_id != player_id
order by alias_id
