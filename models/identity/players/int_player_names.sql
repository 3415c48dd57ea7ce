with players as (
    select * from {{ ref('int_record_players') }}
),

mentions as (
    select
        named.*,
        players.player_id
    from {{ ref('int_record_mentions') }} as named
    inner join players on named.record_id = players.record_id
),

spellings as (
    select
        player_id,
        population,
        name_key,
        coalesce({{ printable('player_name') }}, min(source_player_id)) as printed,
        min({{ provider_rank('provider') }}) as provider_rank,
        bool_or(provider not in ('sheets', 'players.csv')) as is_feed,
        bool_and(provider = 'opta') as is_optas,
        count(distinct source) as n_sources,
        sum(n_mentions) as n_mentions
    from mentions
    group by player_id, population, name_key, player_name
),

-- A feed's name if there is one, and otherwise the tidiest and then the commonest.
ranked as (
    select
        *,
        not regexp_matches(printed, '[^\x00-\x7f]') as is_plain,
        printed in (upper(printed), lower(printed)) as is_in_one_case,
        regexp_matches(printed, '^\pL\. ') as has_initial,
        row_number() over (
            partition by player_id
            order by
                name_key is null asc,
                -- Without MA1, Opta has only "D. Kinsombi".
                is_optas and has_initial asc,
                provider_rank asc,
                is_in_one_case or has_initial asc,
                n_sources desc,
                n_mentions desc,
                printed desc
        ) as preference
    from spellings
)

-- Of that name's spellings, the one with the most accents.
select
    best.player_id,
    best.population,
    arg_min(other.printed, (
        other.is_in_one_case,
        -length(regexp_replace(other.printed, '[\x00-\x7f]|\PL', '', 'g')),
        other.preference
    )) as player_name
from ranked as best
inner join ranked as other
    on best.player_id = other.player_id and best.name_key is not distinct from other.name_key
where
    best.preference = 1
    and (best.is_plain or other.provider_rank = best.provider_rank or other.is_feed)
group by best.player_id, best.population
