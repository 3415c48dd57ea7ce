{# What WhoScored's and Opta's models share, from `stg_opta_coded_events`. #}

{% macro coded_events(feed) -%}
    select * from {{ ref('stg_opta_coded_events') }} where source = '{{ feed }}'
{%- endmacro %}

{# A row a player with an event in a match: his role as a substitute, and how often he used each foot. #}
{% macro seen_in_coded_events(feed) -%}
    select
        source_match_id,
        source_player_id,
        min(role) as role,
        sum(n_alike) filter (foot = 'left' and not is_of_a_penalty) as n_left,
        sum(n_alike) filter (foot = 'right' and not is_of_a_penalty) as n_right
    from ({{ coded_events(feed) }})
    group by all
{%- endmacro %}

{% macro coded_lineup_changes(feed) -%}
    with starts as (
        select
            source_match_id,
            source_team_id,
            source_player_id,
            0 as moment,
            0 as minute,
            true as is_on
        from {{ ref('stg_' ~ feed ~ '__appearances') }}
        where is_starter
    )

    select * from starts
    union all
    select
        source_match_id,
        source_team_id,
        source_player_id,
        moment,
        {{ clock_minute('minute', 'period') }} as minute,
        is_on
    from ({{ coded_events(feed) }})
    -- Substitutes alone are no lineup.
    semi join starts using (source_match_id, source_team_id)
    where is_on is not null
{%- endmacro %}

{# A feed's kicks, but for its players' names. Its matches have `teams`, two of (id, name), home first. #}
{% macro coded_kicks(feed) -%}
    with events as (
        {{ coded_events(feed) }}
    ),

    shots as (
        select *, if(period = 5, 'shootout', 'in_play') as kick_type from events where is_kick
    ),

    goals as (
        select * from events where kind = 'goal'
    ),

    scores as (
        {{ score_before('shots', 'goals') }}
    ),

    in_goal as (
        {{ keepers_by_lineup(feed, 'shots', 'events') }}
    )

    select
        shots.source,
        shots.source_file,
        shots.source_row,
        shots.source_match_id,
        shots.source_team_id,
        shots.moment,
        row_number() over (partition by shots.source_match_id order by shots.moment) as kick_number,
        matches.match_date,
        matches.competition,
        matches.season,
        matches.season_year,
        matches.population,
        shots.kick_type,
        matches.teams[if(shots.source_team_id = matches.teams[1].id, 1, 2)].name as team,
        matches.teams[if(shots.source_team_id = matches.teams[1].id, 2, 1)].name as opponent,
        case if(matches.is_home_known, shots.source_team_id, null)
            when matches.teams[1].id then 'home'
            when matches.teams[2].id then 'away'
        end as home_or_away,
        shots.source_player_id as source_taker_id,
        coalesce(duels.source_keeper_id, in_goal.source_keeper_id) as source_keeper_id,
        coalesce(shots.outcome, {{ unknown_outcome('shots', 'shots.type') }}) as outcome,
        shots.foot,
        shots.x_m,
        shots.z_m,
        {{ zone_of('shots.logged_x_m') }} as shot_zone,
        duels.dive_zone,
        -- The feed counts whole minutes elapsed.
        if(shots.kick_type = 'in_play', shots.minute + 1, null) as minute,
        scores.goals_for,
        scores.goals_against
    from shots
    inner join {{ ref('stg_' ~ feed ~ '__matches') }} as matches using (source_match_id)
    {%- for name, relation in [
        ('scores', 'scores'), ('in_goal', 'in_goal'), ('duels', ref('stg_opta_coded_duels'))
    ] %}
        left join {{ relation }} as {{ name }}
            on shots.source_file = {{ name }}.source_file and shots.source_row = {{ name }}.source_row
    {%- endfor %}
{%- endmacro %}

{#
    The keeper at each of `kicks` by the lineup: of the other side's players who are on the pitch,
    the last to have started, come on or gone in goal as a keeper.
#}
{% macro keepers_by_lineup(feed, kicks, events) -%}
    with changes as (
        select * from {{ ref('stg_' ~ feed ~ '__lineup_changes') }}
    ),

    took_the_gloves as (
        select source_match_id, source_team_id, source_player_id, moment
        from changes
        semi join (
            select * from {{ ref('stg_' ~ feed ~ '__appearances') }} where position = 'goalkeeper'
        ) using (source_match_id, source_player_id)
        where is_on
        union all
        select source_match_id, source_team_id, source_player_id, moment
        from {{ events }}
        where kind = 'went_in_goal'
    )

    select
        kick.source_file,
        kick.source_row,
        arg_max(keeper.source_player_id, (keeper.moment, keeper.source_player_id))
            as source_keeper_id
    from {{ kicks }} as kick
    inner join took_the_gloves as keeper
        on
            kick.source_match_id = keeper.source_match_id
            and kick.source_team_id != keeper.source_team_id
            and kick.moment > keeper.moment
    anti join changes as departure
        on
            keeper.source_match_id = departure.source_match_id
            and keeper.source_player_id = departure.source_player_id
            and not departure.is_on
            and departure.moment between keeper.moment and kick.moment
    group by all
{%- endmacro %}
