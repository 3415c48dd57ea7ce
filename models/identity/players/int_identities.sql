with players as (
    select * from {{ ref('int_record_players') }}
),

namesakes as (
    select * from {{ ref('int_namesakes') }}
),

ruled_on as (
    select distinct unnest([record_a, record_b]) as record_id from {{ ref('int_link_rules') }}
),

spellings as (
    select
        players.player_id,
        mentions.population,
        mentions.player_name,
        min(mentions.source_player_id) as source_player_id,
        min({{ provider_rank('mentions.provider') }}) as provider_rank,
        count(distinct mentions.source) as n_sources,
        sum(mentions.n_mentions) as n_mentions,
        bool_or(namesakes.name_key is not null and ruled_on.record_id is null) as is_in_doubt
    from {{ ref('int_record_mentions') }} as mentions
    inner join players on mentions.record_id = players.record_id
    left join ruled_on on mentions.record_id = ruled_on.record_id
    left join namesakes
        on
            mentions.source_player_id is null
            and mentions.population = namesakes.population
            and mentions.name_key = namesakes.name_key
    group by all
)

select
    player_id,
    population,
    coalesce(player_name, source_player_id) as player_name,
    bool_or(is_in_doubt) over (partition by player_id) as identity_doubt
from spellings
-- The name shown is a feed's if there is one, and otherwise the tidiest and then the commonest.
qualify row_number() over (
    partition by player_id
    order by
        spellings.player_name is null,
        provider_rank asc,
        regexp_matches(spellings.player_name, '[,%]|^\pL\. ')
        or spellings.player_name in (upper(spellings.player_name), lower(spellings.player_name)),
        n_sources desc,
        n_mentions desc,
        spellings.player_name desc
) = 1
