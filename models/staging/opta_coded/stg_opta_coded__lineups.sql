{% set position_codes = {
    'goalkeeper': ['GK'],
    'centre_back': ['DC'],
    'full_back': ['DL', 'DR', 'DML', 'DMR'],
    'defensive_midfielder': ['DMC'],
    'central_midfielder': ['MC'],
    'wide_midfielder': ['ML', 'MR'],
    'attacking_midfielder': ['AMC'],
    'winger': ['AML', 'AMR', 'FWL', 'FWR'],
    'striker': ['FW'],
} %}

with events as not materialized (
    select * from {{ ref('stg_opta_coded__events') }}
),

-- WhoScored's match files list their squads.
squads as (
    select
        source,
        source_match_id,
        match_date,
        side.teamid::varchar as source_team_id,
        side.formations[1].captainplayerid as captain_id,
        unnest(side.players, max_depth := 2)
    from {{ ref('stg_opta_coded__copies') }}, unnest(sides) as unnested (side)
    where is_read
),

-- Everything else has only an event for each side.
lineup_events as (
    select
        source,
        source_match_id,
        source_team_id,
        try_cast({{ qualifier_value('formation') }} as integer) as formation,
        {% for name in ('players', 'role', 'shirts', 'slots') %}
            {{ qualifier_list(name) }} as {{ name }},
        {% endfor %}
        -- Some MA3 files name the captain by his id in F24.
        list_intersect([{{ qualifier_value('captain') }}], players)[1] as captain_id
    from events
    where kind = 'lineup' and feed != 'WhoScored'
    qualify moment = max(moment) over (partition by source, source_match_id, source_team_id)
),

in_events as (
    select
        * exclude (players, role, shirts, slots),
        unnest(players) as source_player_id,
        unnest(role) as role_number,
        try_cast(unnest(shirts) as integer) as shirt,
        try_cast(unnest(slots) as integer) as slot
    from lineup_events
),

listed as (
    select
        in_events.*,
        {{ position_named('in_events.role_number') }} as role,
        string_split(formations.positions, ' ')[in_events.slot] as position_code,
        coalesce(in_events.slot > 0, role is not null) as is_starter
    from in_events
    left join {{ ref('opta_formations') }} as formations
        on in_events.formation = formations.formation
    union all by name
    select
        squads.* rename (name as player_name, position as position_code, shirtno as shirt),
        playerid::varchar as source_player_id,
        isfirsteleven is true as is_starter,
        -- `age` is as of the download, which may be years after the match, so it only sets a limit.
        if({{ is_in_future('match_date') }}, null, year(match_date) - nullif(age, 0) - 1)
            as earliest_birth_year
    from squads
),

seen as (
    select
        source,
        source_match_id,
        source_player_id,
        -- A substitute is listed with no role, but has one when he comes on.
        min(if(kind = 'came_on', {{ position_named(qualifier_value('role')) }}, null)) as role,
        sum(n_alike) filter (foot = 'left' and not is_of_a_penalty) as n_left,
        sum(n_alike) filter (foot = 'right' and not is_of_a_penalty) as n_right
    from events
    group by all
)

select
    listed.*,
    coalesce(listed.role, seen.role) as position,
    {{ position_detail('listed.position_code', position_codes) }} as position_detail,
    listed.source_player_id = listed.captain_id as is_captain,
    not listed.is_starter and seen.source_player_id is null as needs_a_name,
    seen.n_left,
    seen.n_right
from listed
left join seen
    on
        listed.source = seen.source
        and listed.source_match_id = seen.source_match_id
        and listed.source_player_id = seen.source_player_id
where listed.source_player_id != ''
