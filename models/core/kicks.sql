{% set plain_fields = [
    'taker_id', 'keeper_id', 'match_date', 'competition', 'season', 'foot', 'dive_zone', 'minute',
    'score_difference', 'shot_height', 'run_up', 'taker_waits', 'keeper_went_early',
    'keeper_guessed_right', 'video_url'
] %}
{% set weighed_fields = [
    'team', 'opponent', 'home_or_away', 'season_year', 'outcome', 'is_youth', 'kick_type', 'note',
    'placement_row'
] %}

with names as (
    select * from {{ ref('int_player_names') }}
),

matches as (
    select * from {{ ref('int_kick_matches') }}
),

accounts as not materialized (
    select
        kicks.* replace (records.team as team, records.opponent as opponent),
        records.kick_id,
        records.node,
        records.duplicate_of,
        records.taker_id,
        records.keeper_id,
        records.node = matches.node as gives_the_order,
        (kicks.source_file, kicks.source_row) as placement_row,
        records.is_first
    from {{ ref('stg_kicks') }} as kicks
    inner join {{ ref('int_kick_records') }} as records
        on kicks.source_file = records.source_file and kicks.source_row = records.source_row
    left join matches on records.kick_id = matches.kick_id
),

-- Most kicks have one row, and grouping them all would take gigabytes.
shared as (
    select accounts.* from accounts
    semi join {{ ref('int_kick_records') }} as later
        on accounts.kick_id = later.kick_id and not later.is_first
),

-- Each field comes from the best source that has it; fields that belong together move together.
merged as (
    select
        kick_id,
        {% for field in plain_fields %}
            arg_min({{ field }}, node) as {{ field }},
        {% endfor %}
        -- One source names a shootout's sides, in case another's spelling was not linked.
        arg_min(team, (gives_the_order is not true, node)) as team,
        arg_min(opponent, (gives_the_order is not true, node)) as opponent,
        -- Most sources list a home side on any ground, so one that says neutral knows more.
        arg_min(home_or_away, (home_or_away != 'neutral', node)) as home_or_away,
        arg_min(season_year, (season is null, node)) as season_year,
        -- The majority decides, and the first source breaks a tie.
        coalesce(
            nullif(avg((outcome = 'goal')::integer), 0.5) > 0.5, arg_min(outcome, node) = 'goal'
        ) as is_scored,
        arg_min(outcome, (outcome = 'missed', node)) filter (where outcome != 'goal') as way_missed,
        if(is_scored, 'goal', way_missed) as outcome,
        bool_or(is_youth) as is_youth,
        arg_min(kick_type, (is_kick_type_assumed, node)) as kick_type,
        array_to_string(list_sort(list_distinct(list(note) filter (where note is not null))), ' | ')
            as note,
        arg_min(placement_row, (x_m is null, shot_zone is null, z_m is null, node)) as placement_row
    from shared
    group by kick_id
),

completed as (
    select
        accounts.* replace (
            {% for field in plain_fields + weighed_fields %}
                coalesce(merged.{{ field }}, accounts.{{ field }}) as {{ field }}
                {{ ',' if not loop.last }}
            {% endfor %}
        )
    from accounts
    left join merged on accounts.kick_id = merged.kick_id
    where accounts.is_first
),

-- A measure outranks a label, here and below. `int_overruled_labels` reports each contradiction.
placements as (
    select
        * replace (
            if({{ is_zone_against('shot_zone', 'x_m') }}, {{ zone_of('x_m') }}, shot_zone)
                as shot_zone
        )
    from {{ ref('stg_kicks') }}
)

select
    kicks.kick_id,
    kicks.source,
    kicks.source_match_id,
    matches.match_id,
    if(kicks.outcome = 'retaken', null, coalesce(matches.kick_number, 1))::integer as kick_number,
    kicks.match_date,
    kicks.competition,
    coalesce(kicks.season, kicks.season_year::varchar) as season,
    kicks.season_year::integer as season_year,
    kicks.population,
    kicks.kick_type,
    kicks.team,
    kicks.opponent,
    kicks.taker_id,
    kicks.keeper_id,
    kicks.source_taker_id,
    kicks.source_keeper_id,
    takers.player_name as taker_name,
    keepers.player_name as keeper_name,
    kicks.outcome,
    {{ is_goal('kicks.outcome') }} as is_goal,
    kicks.foot,
    placed.x_m,
    placed.z_m,
    placed.goal_line_x_m,
    placed.goal_line_z_m,
    placed.shot_zone,
    if(placed.shot_zone is null, null, placed.source) as zone_source,
    {{ placement_of('placed.shot_zone', 'kicks.foot') }} as placement,
    kicks.dive_zone,
    coalesce(kicks.dive_zone != placed.shot_zone, not kicks.keeper_guessed_right) as is_wrong_way,
    kicks.minute::integer as minute,
    kicks.score_difference,
    case sign(kicks.score_difference)
        when -1 then 'behind'
        when 0 then 'level'
        when 1 then 'ahead'
    end as score_state,
    case
        when kicks.outcome = 'retaken' then 'retaken'
        when kicks.duplicate_of is not null then 'possible_duplicate'
        when kicks.outcome is null then 'no_outcome'
        when kicks.taker_id is null then 'no_taker'
        else faults.excluded_reason
    end as excluded_reason,
    kicks.source_file,
    kicks.source_row::integer as source_row,
    kicks.duplicate_of,
    coalesce({{ height_of('placed.goal_line_z_m') }}, kicks.shot_height) as shot_height,
    kicks.run_up,
    kicks.taker_waits,
    kicks.keeper_went_early,
    coalesce(kicks.dive_zone = placed.shot_zone, kicks.keeper_guessed_right)
        as keeper_guessed_right,
    kicks.video_url,
    kicks.note,
    kicks.is_youth,
    kicks.home_or_away
from completed as kicks
inner join placements as placed
    on kicks.placement_row[1] = placed.source_file and kicks.placement_row[2] = placed.source_row
left join matches on kicks.kick_id = matches.kick_id
left join names as takers on kicks.taker_id = takers.player_id
left join names as keepers on kicks.keeper_id = keepers.player_id
left join {{ ref('int_collection_faults') }} as faults on kicks.kick_id = faults.kick_id
order by kicks.source_file, kicks.source_row
