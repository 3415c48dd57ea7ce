with players as (
    select * from {{ ref('players') }}
),

involvements as (
    select unnest([taker_id, keeper_id]) as player_id
    from {{ distinct_kicks(ref('kicks')) }} as kicks
),

kick_counts as (
    select
        player_id,
        count(*) as n_kicks
    from involvements
    group by player_id
),

spellings as (
    select
        player_id,
        player_name as spelling
    from players
    union distinct
    select
        player_id,
        unnest(list_distinct([nullif(printed, ''), printed_in_full])) as spelling
    from {{ ref('int_identified_mentions') }}
),

-- People also type "Heungmin", "Vandijk" and "Mueller".
variants as (
    select
        spellings.player_id,
        if(
            len({{ searchable_words('spellings.spelling') }})
            <= len({{ searchable_words('players.player_name') }}),
            'usual',
            'fuller'
        ) as kind,
        unnest(list_distinct([
            spellings.spelling,
            replace(spellings.spelling, '-', ''),
            regexp_replace(
                spellings.spelling, '(?i)(^| )(al|da|de|del|di|el|le|mac|ter|van) ', '\1\2', 'g'
            ),
            -- Sources put these countries' family names first or last.
            if(
                players.nationality in ('China', 'North Korea', 'South Korea'),
                regexp_replace(spellings.spelling, '^(\S+) (.+)$', '\2 \1'),
                null
            ),
            regexp_replace(replace(spellings.spelling, 'ø', 'ö'), '(?i)([äöü])', '\1e', 'g')
        ])) as spelling
    from spellings
    inner join players on spellings.player_id = players.player_id
    union all
    select
        player_id,
        'initials' as kind,
        array_to_string(regexp_extract_all(player_name, '(\pL)[^ -]*', 1), '') as spelling
    from players
    where len(regexp_extract_all(player_name, '\pL[^ -]*')) >= 3
),

names as (
    select
        player_id,
        {{ searchable_words('spelling') }} as words,
        max(kind) as kind
    from variants
    group by all
)

select
    players.population,
    players.player_id,
    unnest(list_distinct(names.words)) as word,
    array_to_string(names.words, ' ') as plain_name,
    names.kind,
    (1 + coalesce(kick_counts.n_kicks, 0) + coalesce(players.n_appearances, 0))::double
        as prominence
from names
inner join players on names.player_id = players.player_id
left join kick_counts on names.player_id = kick_counts.player_id
order by word, players.player_id, plain_name
