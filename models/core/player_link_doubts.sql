with players as (
    select * from {{ ref('int_record_players') }}
),

records as (
    select
        records.*,
        players.player_id,
        bool_or(records.source_player_id is not null) over (partition by players.player_id)
            as has_an_id
    from {{ ref('int_player_records') }} as records
    inner join players on records.record_id = players.record_id
),

rules as (
    select * from {{ ref('int_link_rules') }}
),

settled_apart as (
    select list_sort([a.player_id, b.player_id]) as pair
    from rules
    inner join records as a on rules.record_a = a.record_id
    inner join records as b on rules.record_b = b.record_id
    where not rules.is_same
),

pairs as (
    select
        a.population,
        if(a.player_id = b.player_id, 'linked', 'not_linked') as doubt,
        a.record_id as player_a,
        b.record_id as player_b,
        {{ printable('a.short_names[1]') }} as name_a,
        {{ printable('b.short_names[1]') }} as name_b,
        links.evidence,
        a.n_kicks + b.n_kicks as n_kicks
    from {{ ref('int_player_links') }} as links
    inner join records as a on links.record_a = a.record_id
    inner join records as b on links.record_b = b.record_id
    left join players as joined_by on links.priority = joined_by.link_priority
    left join settled_apart on list_sort([a.player_id, b.player_id]) = settled_apart.pair
    where
        if(
            a.player_id = b.player_id,
            links.is_doubtful and joined_by.record_id is not null,
            settled_apart.pair is null
        )
    qualify row_number() over (
        partition by
            list_sort(if(
                a.player_id = b.player_id, [a.record_id, b.record_id], [a.player_id, b.player_id]
            ))
        order by links.priority
    ) = 1
),

namesakes as (
    select
        records.population,
        if(namesakes.is_split, 'split_by_team', 'likely_namesakes') as doubt,
        records.record_id as player_a,
        {{ printable('records.short_names[1]') }} as name_a,
        namesakes.evidence,
        records.n_kicks
    from records
    inner join {{ ref('int_namesakes') }} as namesakes
        on records.population = namesakes.population and records.name_keys[1] = namesakes.name_key
    where
        records.source_player_id is null
        -- A part that went to a player with an id is as sure as its link.
        and not (records.is_team_part and records.has_an_id)
        and records.record_id not in (select unnest([rules.record_a, rules.record_b]) from rules)
),

reused_ids as (
    select
        population,
        'likely_namesakes' as doubt,
        record_id as player_a,
        short_names[1] as name_a,
        'one id for ' || array_to_string(short_names, ' and ') as evidence,
        n_kicks
    from records
    where has_unlike_names
)

select * from reused_ids
union all by name
select * from pairs
union all by name
select * from namesakes
order by n_kicks desc, player_a asc, player_b asc
