with spellings as (
    select
        player_id,
        population,
        name_key,
        coalesce(nullif(printed, ''), min(source_player_id)) as name,
        min(provider_rank) as provider_rank,
        bool_or(provider not in ('sheets', 'players.csv')) as is_feed,
        bool_and(provider = 'opta') as is_optas,
        count(distinct source) as n_sources,
        sum(n_mentions) as n_mentions
    from {{ ref('int_identified_mentions') }}
    group by player_id, population, name_key, printed
),

described as (
    select
        *,
        name in (upper(name), lower(name)) as is_in_one_case,
        regexp_matches(name, '^\pL\. ') as has_initial,
        length(regexp_replace(name, '[\x00-\x7f]|\PL', '', 'g')) as n_accents,
        list(regexp_extract(name, '^\S+ (\S+)$', 1)) over (partition by player_id) as surnames
    from spellings
),

-- More than a surname; then a feed's name if there is one, or else the tidiest and commonest.
ranked as (
    select
        *,
        row_number() over (
            partition by player_id
            order by
                name_key = '' asc,
                -- Without MA1, Opta has only "D. Kinsombi".
                is_optas and has_initial asc,
                not contains(name, ' ') and list_contains(surnames, name) is true asc,
                provider_rank asc,
                is_in_one_case or has_initial asc,
                n_sources desc,
                n_mentions desc,
                name desc
        ) as preference
    from described
)

-- Of that name's spellings, the one with the most accents.
select
    best.player_id,
    best.population,
    arg_min(other.name, (other.is_in_one_case, -other.n_accents, other.preference)) as player_name
from ranked as best
inner join ranked as other on best.player_id = other.player_id and best.name_key = other.name_key
where
    best.preference = 1
    and (best.n_accents = 0 or other.provider_rank = best.provider_rank or other.is_feed)
group by best.player_id, best.population
