with records as (
    select * from {{ ref('int_player_records') }}
),

alike as (
    select * from {{ ref('int_alike_records') }}
    where not are_of_other_ages
),

numbered as (
    select * from records
    where source_player_id is not null
    -- Sheets that each count their own players from 1 would all meet here.
    qualify count(*) over (partition by population, source_player_id) <= 20
),

equal_ids as (
    select
        a.record_id as record_a,
        b.record_id as record_b,
        a.origin as origin_a,
        b.origin as origin_b,
        {{ name_likeness('a', 'b') }} as likeness
    from numbered as a
    inner join numbered as b
        on
            a.population = b.population
            and a.source_player_id = b.source_player_id
            and a.record_id < b.record_id
    where a.origin != b.origin
),

-- A sheet made from a feed uses its ids, which shows in the names that go with them.
links_from_ids as (
    select
        record_a,
        record_b,
        true as is_proposed,
        false as is_doubtful,
        'the same id in sources that share their ids' as evidence
    from equal_ids
    qualify
        avg((likeness >= 2)::integer) over (partition by origin_a, origin_b) > 0.8
        and likeness is distinct from 0
),

-- Each record's options in each other origin. The parts of a split name count as one.
options as (
    select
        record_a,
        record_b,
        points,
        are_parts,
        unnest([record_a, record_b]) as seeker,
        unnest([origin_b, origin_a]) as origin,
        regexp_replace(unnest([record_b, record_a]), '^(name:.*)@.*', '\1') as option
    from alike
    where not is_within_a_sheet
),

-- An id has one record in a source, but several spellings or parts among the bare names.
choices as (
    select
        record_a,
        record_b,
        are_parts or (origin = 'names' and points >= {{ points_to_be_sure() }})
            as is_one_of_several,
        is_one_of_several or points = max(points) over (partition by seeker, origin) as is_best,
        is_one_of_several
        or count(distinct option) over (partition by seeker, origin, points) = 1 as is_alone
    from options
),

links_from_names as (
    select
        alike.record_a,
        alike.record_b,
        bool_and(choices.is_alone) is true and alike.points >= {{ points_to_link() }}
            as is_proposed,
        alike.points < {{ points_to_be_sure() }} as is_doubtful,
        alike.points as weight,
        alike.evidence || if(not bool_and(choices.is_alone), '; another player fits as well', '')
            as evidence
    from alike
    left join choices on alike.record_a = choices.record_a and alike.record_b = choices.record_b
    where
        alike.points >= {{ points_to_link() }}
        or (not alike.are_parts and (alike.points >= 2 or starts_with(alike.evidence, 'the same')))
    group by alike.record_a, alike.record_b, alike.points, alike.evidence
    having bool_and(choices.is_best) is not false
),

links as (
    select
        record_a,
        record_b,
        true as is_proposed,
        false as is_doubtful,
        'player_links.csv, row ' || source_row as evidence,
        1 as tier
    from {{ ref('int_link_rules') }}
    where is_same and record_a != record_b
    union all by name
    select
        *,
        2 as tier
    from links_from_ids
    union all by name
    -- A doubtful shared kick counts for less than the same name at the same team.
    select
        *,
        if(is_doubtful, 5, 3) as tier
    from {{ ref('int_links_from_kicks') }}
    union all by name
    select
        *,
        if(is_doubtful, 6, 4) as tier
    from links_from_names
)

select
    record_a,
    record_b,
    is_proposed,
    is_doubtful,
    evidence,
    -- Kinds of fact in int_record_players.
    case
        when tier = 1 then ['name', 'id', 'keeper', 'age']
        when is_strong then ['name', 'keeper']
        when not is_doubtful or tier = 5 then ['keeper']
        else []
    end as waived,
    row_number()
        over (order by tier asc, weight desc, record_a asc, record_b asc, evidence asc)
        as priority
from links
