with spellings as (
    select
        population,
        player_id,
        player_name as spelling
    from {{ ref('players') }}
    union all
    select
        population,
        player_id,
        alias_name as spelling
    from {{ ref('player_aliases') }}
),

names as (
    select distinct
        population,
        player_id,
        {{ searchable_words('spelling') }} as words
    from spellings
)

select
    population,
    player_id,
    unnest(words) as word,
    array_to_string(words, ' ') as plain_name
from names
order by word, player_id, plain_name
