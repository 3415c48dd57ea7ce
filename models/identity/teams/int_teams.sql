with kicks as (
    select * from {{ ref('int_rows') }}
),

sides as (
    select
        * exclude (team, opponent),
        unnest([team, opponent]) as team,
        unnest([opponent, team]) as rival,
        unnest(['taking', 'facing']) as side
    from kicks
),

spellings as (
    select
        population,
        team,
        {{ words_of('team') }} as words,
        {{ team_key('team') }} as team_key,
        coalesce(nullif(array_to_string(words, '-'), ''), team) as team_id,
        list(distinct source) as sources,
        count(*) as n_kicks
    from sides
    where team is not null
    group by population, team
),

-- The name that most kicks have is the one shown.
names as (
    select
        row_number() over (order by sum(n_kicks) desc, population asc, team_id asc) as node,
        population,
        team_id,
        arg_max(team, (n_kicks, team)) as team_name,
        min(words) as words,
        regexp_extract_all(team_id, '\b(u-?\d\d|ii|iii|b|reserves|youth|academy)\b') as squad_marks,
        min(team_key) as team_key,
        list_distinct(flatten(list(sources))) as sources
    from spellings
    group by population, team_id
),

named_sides as (
    select
        sides.*,
        names.node as team_node,
        rivals.team_key as rival_key,
        unnest(coalesce(sides.season_years, [0])) as year
    from sides
    inner join spellings on sides.population = spellings.population and sides.team = spellings.team
    inner join names on sides.population = names.population and spellings.team_id = names.team_id
    left join spellings as rivals
        on sides.population = rivals.population and sides.rival = rivals.team
),

-- Two sources that describe one kick, or one side's match, name the same teams.
clues as (
    select
        { 'node': team_node, 'account': account } as item,
        source_rank,
        unnest([
            {{ key_of('population', 'side', 'year', 'taker_key', 'keeper_key') }},
            {{ key_of('population', 'side', 'year', 'taker_key', 'rival_key', 'minute') }},
            {{ key_of('population', 'side', 'match_date', 'taker_key') }},
            {{ key_of('population', 'side', 'match_date', 'keeper_key') }},
            {{ key_of('population', 'match_date', 'rival_key') }}
        ]) as key
    from named_sides
    where account is not null
    union all
    -- A player in common counts as one match, since he also has a country and may have moved.
    select
        { 'node': team_node, 'account': 0::ubigint } as item,
        source_rank,
        {{ key_of('population', 'year', "if(side = 'taking', taker_key, keeper_key)") }} as key
    from named_sides
),

sightings as (
    select
        unnest([item_a.node, item_b.node]) as node_a,
        unnest([item_b.node, item_a.node]) as node_b,
        least(count(distinct item_a.account), count(distinct item_b.account)) as n_matches
    from ({{ sharing_a_key('clues', most_items=3, reach=6) }})
    group by item_a.node, item_b.node
),

tallies as (
    select
        node_a,
        node_b,
        max(n_matches) as n_matches,
        max(n_matches) = max(max(n_matches)) over (partition by node_a) as is_best
    from sightings
    where node_a != node_b
    group by node_a, node_b
),

-- A name alone links nothing: "Milan" fits "AC Milan" and "Inter Milan", and "Nacional" a dozen.
edges as (
    select
        tallies.node_a,
        tallies.node_b,
        {{ is_slip('a.team_id', 'b.team_id') }} as is_slip,
        -- Two names in one source are two teams, unless another source shows one to be a slip.
        if(is_slip or (a.team_key = b.team_key and tallies.n_matches > 1), ['source'], [])
            as waived,
        row_number() over (order by tallies.n_matches desc, a.node asc, b.node asc) as priority
    from tallies
    inner join names as a on tallies.node_a = a.node
    inner join names as b on tallies.node_b = b.node
    where tallies.is_best and (
        tallies.n_matches > 3
        or (
            (is_slip or ({{ likeness('a.words', 'b.words') }}) >= 2)
            and a.squad_marks = b.squad_marks
        )
    )
),

nodes as (
    select
        node,
        list_transform(sources, lambda source: {{ fact("'source'", 'node', 'source') }}) as facts
    from names
),

joined as (
    select
        node,
        min(head) as head
    from ({{ group_greedily('nodes', 'edges') }})
    group by node
)

select
    spellings.population,
    spellings.team,
    heads.team_id,
    heads.team_name
from spellings
inner join names on spellings.population = names.population and spellings.team_id = names.team_id
left join joined on names.node = joined.node
inner join names as heads on coalesce(joined.head, names.node) = heads.node
