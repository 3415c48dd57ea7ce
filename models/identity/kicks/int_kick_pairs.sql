with kicks as (
    select
        *,
        -- Among kicks that nothing tells apart, the first pairs with the first, and so on.
        row_number() over (partition by log, taker_id, season_year, is_goal order by node)
            as occurrence
    from {{ ref('int_kick_traits') }}
),

sheets as (
    select * from {{ ref('stg_sheets__sheets') }}
),

found as (
    {% for evidence, pairs in [
        ('match', ref('int_pairs_in_matches')),
        ('run', ref('int_pairs_in_runs')),
        ('copy', ref('int_pairs_in_copies')),
        ('agreement', ref('int_pairs_beyond_chance')),
    ] %}
        select
            *,
            '{{ evidence }}' as evidence,
            {{ loop.index }} as tier
        from {{ pairs }}
        {{ 'union all by name' if not loop.last }}
    {% endfor %}
),

compared as (
    select
        found.*,
        a.source as source_a,
        b.source as source_b,
        b.source_rank,
        abs(a.minute - b.minute) as minutes_apart,
        abs(a.occurrence - b.occurrence) as occurrences_apart,
        {{ differences('a', 'b') }} as differences,
        -- What the two rows themselves were compared on cannot keep their groups apart.
        [
            if(a.season_year + b.season_year is null, '', 'season'),
            if(a.match_date - b.match_date is null, '', 'date'),
            if(a.minute - b.minute is null, '', 'minute'),
            if(a.is_kind_unknown or b.is_kind_unknown, '', 'kick_type'),
            if(a.log = b.log or found.evidence != 'agreement', 'log', '')
        ] as waived,
        bool_or(found.evidence = 'copy' or found.is_whole_overlap) over same_sources is true
        and not a.is_feed as is_in_a_version,
        found.node_b - found.node_a not in (
            min(found.node_b - found.node_a) filter (where found.is_whole_overlap)
                over same_sources,
            max(found.node_b - found.node_a) filter (where found.is_whole_overlap) over same_sources
        ) is true as is_outside_the_run
    from found
    inner join kicks as a on found.node_a = a.node
    inner join kicks as b on found.node_b = b.node
    window same_sources as (partition by a.source, b.source)
),

rulings as (
    select
        pairs.*,
        {{ names_source('a.separate_from', 'pairs.source_b') }}
        or {{ names_source('b.separate_from', 'pairs.source_a') }} as is_ruled_separate,
        {{ names_source('a.same_as', 'pairs.source_b') }}
        or {{ names_source('b.same_as', 'pairs.source_a') }} as is_ruled_same
    from (select distinct
        compared.source_a,
        compared.source_b
    from compared) as pairs
    left join sheets as a on pairs.source_a = a.source
    left join sheets as b on pairs.source_b = b.source
),

accepted as (
    select
        compared.*,
        compared.is_sure and compared.is_suspected is not false as is_shown,
        is_shown or rulings.is_ruled_same as is_same
    from compared
    inner join rulings
        on compared.source_a = rulings.source_a and compared.source_b = rulings.source_b
    where
        not rulings.is_ruled_separate
        and (compared.is_suspected is not false or rulings.is_ruled_same)
        -- Where one run is all that two sheets share, rows outside it are alike by chance.
        and (compared.tier <= 2 or not compared.is_outside_the_run)
)

select
    node_a,
    node_b,
    source_a,
    source_b,
    is_same,
    if(is_same and not is_shown, 'ruling', evidence) as evidence,
    differences,
    is_in_a_version,
    waived,
    -- Sources join one at a time, so that three cannot pair a taker's two kicks crosswise.
    row_number() over (
        order by
            is_same desc,
            tier != 2 and list_has_any(differences, ['taker', 'outcome', 'date', 'minute']) asc,
            tier asc, source_rank asc, weight desc, len(differences) asc, minutes_apart asc,
            occurrences_apart asc, node_a asc, node_b asc
    ) as priority
from accepted
qualify row_number() over (partition by node_a, node_b order by is_same desc, tier asc) = 1
