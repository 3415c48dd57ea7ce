with kicks as (
    select
        *,
        source_file || ':' || source_row as kick_key
    from {{ from_feeds('kicks') }}
),

appearances as (
    select
        *,
        {{ match_key() }} as match_key
    from {{ ref('stg_appearances') }}
),

players as (
    select * from {{ from_feeds('players') }}
),

scores as (
    select
        kicks.kick_key,
        sum(if((goals.source_team_id = kicks.source_team_id) != goals.is_own_goal, 1, -1))
            as score_difference
    from kicks
    inner join {{ from_feeds('events') }} as goals on kicks.match_key = goals.match_key
    where goals.is_goal and kicks.moment > goals.moment
    group by all
),

-- Of the other side's players on the pitch, the last to have started, come on or gone in goal as
-- a keeper.
in_goal as (
    select
        kicks.kick_key,
        arg_max(spells.source_player_id, (spells.from_moment, spells.source_player_id))
            as source_keeper_id
    from kicks
    inner join {{ ref('stg_feed_spells') }} as spells on kicks.match_key = spells.match_key
    left join appearances
        on
            spells.match_key = appearances.match_key
            and spells.source_player_id = appearances.source_player_id
    where
        kicks.source_team_id != spells.source_team_id
        and kicks.moment > spells.from_moment
        and kicks.moment <= spells.to_moment
        and (spells.goes_in_goal or appearances.position = 'goalkeeper')
    group by all
),

placed as (
    select
        kicks.* replace (
            coalesce(kicks.source_keeper_id, in_goal.source_keeper_id, kicks.later_keeper_id)
                as source_keeper_id,
            if(kicks.is_shootout, null, kicks.minute + 1) as minute
        ),
        matches.match_date,
        matches.competition,
        matches.season,
        matches.season_year,
        matches.population,
        matches.is_youth,
        row_number() over (partition by kicks.match_key order by kicks.moment) as kick_number,
        if(kicks.is_shootout, 'shootout', 'in_play') as kick_type,
        {{ team_and_opponent('matches.teams', 'kicks.source_team_id') }},
        case kicks.source_team_id = matches.home_team_id
            when true then 'home'
            when false then 'away'
        end as home_or_away,
        if(kicks.is_shootout, null, coalesce(scores.score_difference, 0)) as score_difference
    from kicks
    left join scores on kicks.kick_key = scores.kick_key
    left join in_goal on kicks.kick_key = in_goal.kick_key
    inner join {{ from_feeds('matches') }} as matches on kicks.match_key = matches.match_key
)

-- A player who is not in the match's lineup may be known from elsewhere.
select
    placed.*,
    {% for role in ('taker', 'keeper') %}
        coalesce({{ role }}.player_name, known_{{ role }}.player_name) as {{ role }}_name,
        coalesce({{ role }}.player_full_name, known_{{ role }}.player_full_name)
            as {{ role }}_full_name,
    {% endfor %}
    coalesce(taker.position, known_taker.position) as taker_position,
    coalesce(taker.nationality, known_taker.nationality) as taker_nationality
from placed
{% for role in ('taker', 'keeper') %}
    left join appearances as {{ role }}
        on
            placed.match_key = {{ role }}.match_key
            and placed.source_{{ role }}_id = {{ role }}.source_player_id
    left join players as known_{{ role }}
        on
            placed.source = known_{{ role }}.source
            and placed.source_{{ role }}_id = known_{{ role }}.source_player_id
{% endfor %}
