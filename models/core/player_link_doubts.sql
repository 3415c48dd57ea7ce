with records as (
    select * from {{ ref('int_record_players') }}
),

links as (
    select
        links.*,
        a,  -- noqa: RF02
        b  -- noqa: RF02
    from {{ identified('links') }} as links
    inner join records as a on links.record_a = a.record_id
    inner join records as b on links.record_b = b.record_id
),

settled as (
    select unnest([a.player_id, b.player_id]) as player_id
    from links
    where starts_with(evidence, 'player_links.csv')
),

-- These are between the records that give players their ids, so a part with an id is in none.
splits as (
    select
        log_odds,
        evidence,
        unnest([a, b]) as part,
        unnest([b, a]) as other
    from links
    where not is_made and a.name_key = b.name_key
),

doubts as (
    select
        if(is_made, 'linked', 'not_linked') as doubt,
        a,
        b,
        evidence
    from links
    where is_doubtful and (is_made or not ((a.is_split or b.is_split) and a.name_key = b.name_key))
    union all
    select
        'split_by_team' as doubt,
        splits.part as a,
        arg_max(splits.other, (splits.log_odds, splits.other.place)) as b,
        arg_max(splits.evidence, (splits.log_odds, splits.other.place)) as evidence
    from splits
    anti join settled on splits.part.player_id = settled.player_id
    where splits.part.is_split
    group by splits.part
    union all
    select
        'likely_namesakes' as doubt,
        strays as a,  -- noqa: RF02
        owners as b,  -- noqa: RF02
        'one id for two names, or two for one' as evidence
    from records as strays
    inner join records as owners on strays.stray_from = owners.record_id
    anti join settled on strays.player_id = settled.player_id
    where strays.player_id != owners.player_id
)

select
    a.population,
    doubt,
    a.own_id as player_a,
    b.own_id as player_b,
    a.name as name_a,
    b.name as name_b,
    evidence,
    (a.n_kicks + b.n_kicks)::integer as n_kicks,
    {{ link_line('player_a', 'player_b', "if(doubt = 'linked', 'no', 'yes')") }} as to_overrule
from doubts
order by n_kicks desc, player_a asc, player_b asc, doubt asc
