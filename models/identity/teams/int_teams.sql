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

mentions as (
    select * from {{ ref('int_player_mentions') }}
),

uses as (
    select
        population,
        team,
        source
    from sides
    union all
    select distinct
        population,
        team,
        source
    from mentions
),

countries as (
    select distinct
        team,
        team_country
    from mentions
),

spellings as (
    select
        uses.population,
        uses.team,
        countries.team_country is not null as is_national_team,
        if(
            is_national_team and not regexp_matches(uses.team, {{ squad_marks() }}),
            countries.team_country, uses.team
        ) as full_name,
        {{ words_of("replace(full_name, ' Utd', ' United')") }} as words,
        {{ team_key('full_name') }} as team_key,
        coalesce(nullif(array_to_string(words, '-'), ''), uses.team) as team_id,
        list(distinct uses.source) as sources,
        count(*) as n_kicks
    from uses
    left join countries on uses.team = countries.team
    where uses.team is not null
    group by uses.population, uses.team, countries.team_country
),

-- The name that most kicks have is the one shown.
names as (
    select
        row_number() over (order by sum(n_kicks) desc, population asc, team_id asc) as node,
        population,
        team_id,
        arg_max(full_name, (n_kicks, full_name)) as team_name,
        min(words) as words,
        regexp_extract_all(team_id, {{ squad_marks() }}) as squad_marks,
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
),

-- Players in common say less, since each also has a country and may have moved.
rosters as (
    select
        { 'node': names.node, 'player': mentions.name_key } as item,
        hash(mentions.source) as source_rank,
        unnest([
            {{ key_of('mentions.population', 'mentions.name_key') }},
            {{ key_of('mentions.population', 'mentions.name_key', 'mentions.season_year') }}
        ]) as key
    from mentions
    inner join spellings
        on mentions.population = spellings.population and mentions.team = spellings.team
    inner join names
        on mentions.population = names.population and spellings.team_id = names.team_id
),

sightings as (
    select
        list_sort([item_a.node, item_b.node]) as pair,
        least(count(distinct item_a.account), count(distinct item_b.account)) as n_matches,
        0 as n_players
    from ({{ sharing_a_key('clues', most_items=3, reach=6) }})
    group by item_a.node, item_b.node
    union all
    select
        list_sort([item_a.node, item_b.node]) as pair,
        0 as n_matches,
        -- One who is at both in the same season counts twice.
        count(distinct key) as n_players
    from ({{ sharing_a_key('rosters', most_items=8, reach=6) }})
    group by pair
),

tallies as (
    select
        pair[1] as node_a,
        pair[2] as node_b,
        max(n_matches) as n_matches,
        max(n_players) as n_players
    from sightings
    where node_a != node_b
    group by pair
),

-- A name alone links nothing: "Milan" fits "AC Milan" and "Inter Milan", and "Nacional" a dozen.
edges as (
    select
        tallies.node_a,
        tallies.node_b,
        {{ is_slip('a.team_id', 'b.team_id') }} as is_slip,
        -- Two names in one source are two teams, unless another source shows one to be a slip.
        if(is_slip or (a.team_key = b.team_key and tallies.n_matches > 0), ['source'], [])
            as waived,
        row_number() over (
            order by tallies.n_matches desc, tallies.n_players desc, a.node asc, b.node asc
        ) as priority
    from tallies
    inner join names as a on tallies.node_a = a.node
    inner join names as b on tallies.node_b = b.node
    where tallies.n_matches > 2 or (
        a.squad_marks = b.squad_marks
        and (is_slip or ({{ likeness('a.words', 'b.words') }}) >= 2)
        and (tallies.n_matches > 0 or tallies.n_players > (a.team_key != b.team_key)::integer)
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
    heads.team_name,
    spellings.is_national_team
from spellings
inner join names on spellings.population = names.population and spellings.team_id = names.team_id
left join joined on names.node = joined.node
inner join names as heads on coalesce(joined.head, names.node) = heads.node
