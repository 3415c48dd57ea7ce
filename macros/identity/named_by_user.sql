{# The rows of players.csv, with a team from either column and a population for those that have one. #}
{% macro listed_players() -%}
    with given as (
        select
            * replace (coalesce(team, nullif(trim(split_part(player, '@', 2)), '')) as team),
            trim(split_part(player, '@', 1)) as plain_name,
            regexp_matches(player, ':(men|women):') as is_id
        from {{ ref('stg_sheets__players') }}
    ),

    populations as (
        select lower(team) as team, min(population) as population
        from (select population, unnest([team, opponent]) as team from {{ ref('stg_kicks') }})
        group by all
    )

    select given.* replace (coalesce(
        given.population,
        if(given.team is null, null, coalesce(
            populations.population, (select min(population) from {{ ref('stg_kicks') }})
        ))
    ) as population)
    from given
    left join populations on lower(given.team) = populations.team
{%- endmacro %}

{#
    The records that a user may mean by each row of `named` (player, name_key, team_key), with a
    `preference`: an id, else a name in the sheets, else every part of a split name, else a name that
    goes with an id. Ids whose Hindi or Thai marks were dropped still find their player.
#}
{% macro records_meant(named) -%}
    with known as (
        select distinct
            mentions.record_id,
            mentions.own_id,
            mentions.population,
            mentions.name_key,
            if(mentions.source_player_id is null, split_part(mentions.own_id, '@', 2), mentions.team_key)
                as team_key,
            case
                when mentions.source_player_id is null then 2 + mentions.is_team_part::integer
                else 4 + (not records.is_at_a_kick)::integer
            end as preference
        from {{ ref('int_record_mentions') }} as mentions
        inner join {{ ref('int_player_records') }} as records using (record_id)
    )

    select named.*, known.record_id, known.population as record_population, 1 as preference
    from {{ named }} as named
    inner join known on named.player = known.own_id
    union
    select
        named.*,
        known.record_id,
        known.population,
        known.preference + 10 * (named.name_key != known.name_key)::integer
    from {{ named }} as named
    inner join known on strip_accents(named.name_key) = strip_accents(known.name_key)
    where
        (named.team_key = known.team_key) is not false
        and (named.team_key is null or known.team_key is not null)
        and (named.name_key = known.name_key or starts_with(named.player, 'name:'))
{%- endmacro %}
