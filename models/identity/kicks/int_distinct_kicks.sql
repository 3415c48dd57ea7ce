{% set plain_fields = [
    'match_date', 'competition', 'season', 'team', 'opponent', 'keeper_id', 'keeper_name', 'foot',
    'dive_zone', 'minute', 'goals_for', 'goals_against'
] %}

with players as (
    select * from {{ ref('int_record_players') }}
),

matches as (
    select * from {{ ref('int_kick_matches') }}
),

accounts as (
    select
        kicks.*,
        records.kick_id,
        records.node,
        records.is_head,
        takers.player_id as taker_id,
        keepers.player_id as keeper_id
    from {{ ref('stg_kicks') }} as kicks
    inner join {{ ref('int_kick_records') }} as records
        on kicks.source_file = records.source_file and kicks.source_row = records.source_row
    inner join {{ ref('int_kick_traits') }} as traits on records.node = traits.node
    left join players as takers on traits.taker_record = takers.record_id
    left join players as keepers on traits.keeper_record = keepers.record_id
),

-- Each field comes from the best source that has it; fields that belong together move together.
richest as (
    select
        kick_id,
        {% for field in plain_fields %}
            arg_min({{ field }}, node) as {{ field }},
        {% endfor %}
        arg_min(season_year, (season is null, node)) as season_year,
        arg_min(outcome, (outcome = 'missed', node)) as outcome,
        arg_min(kick_type, (is_kick_type_assumed, node)) as kick_type,
        bool_and(is_kick_type_assumed) as is_kick_type_assumed,
        bool_and(is_population_assumed) as is_population_assumed,
        arg_min(node, (x_m is null, shot_zone is null, z_m is null, node)) as placement_node
    from accounts
    group by kick_id
    having count(*) > 1
),

merged as (
    select
        richest.*,
        heads.source,
        heads.provider,
        heads.source_file,
        heads.source_row,
        heads.source_match_id,
        heads.kick_number,
        heads.population,
        heads.taker_id,
        heads.source_taker_id,
        heads.source_keeper_id,
        heads.taker_name,
        placed.x_m,
        placed.z_m,
        placed.goal_line_x_m,
        placed.goal_line_z_m,
        placed.shot_zone,
        placed.source as zone_source
    from richest
    inner join accounts as heads on richest.kick_id = heads.kick_id and heads.is_head
    inner join accounts as placed on richest.placement_node = placed.node
),

unmerged as (
    select
        accounts.*,
        accounts.source as zone_source
    from accounts
    anti join richest on accounts.kick_id = richest.kick_id
),

kicks as (
    select * exclude (placement_node) from merged
    union all by name
    select * exclude (node, is_head, taker_full_name, keeper_full_name) from unmerged
)

select
    kicks.* replace (
        coalesce(matches.kick_number, kicks.kick_number) as kick_number,
        coalesce(matches.team, kicks.team) as team,
        coalesce(matches.opponent, kicks.opponent) as opponent,
        if(kicks.shot_zone is null, null, kicks.zone_source) as zone_source
    ),
    matches.match_id
from kicks
left join matches on kicks.kick_id = matches.kick_id
