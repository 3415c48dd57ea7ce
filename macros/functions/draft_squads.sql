{#
  Each team's likeliest squad: a keeper, up to ten others on the pitch, and a bench.
  docs/functions.md gives the rules in words.
#}
{% macro draft_squads_function() %}
{% call function_head("draft_squads", {"teams": "varchar[]", "population := null": "varchar"}) %}
    when coalesce(len(asked.teams), 0) not between 1 and 100
        or list_count(asked.teams) < len(asked.teams)
        then error('teams must list 1 to 100 teams')
{% endcall %}

meant as materialized (from steps.playing_teams({{ the("asked.teams") }}, {{ the("asked.population") }})),

seen as (
    select
        meant.place,
        meant.team_text,
        s.*,
        p.is_keeper,
        {{ last_sighting("s") }} as seen_on,
        coalesce(max(s.last_year) over team - s.last_year, 0) as seasons_since,
        count(s.last_year) over team > 0 and s.last_year is null as is_undated,
        count(*) filter (where s.is_listed) over team >= 11 as has_list,
        {{ present_shirt("s") }} as present_shirt
    from meant
    inner join {{ ref("squads") }} as s on meant.team_name = s.team and meant.own_population = s.population
    inner join {{ ref("players") }} as p on s.player_id = p.player_id
    window team as (partition by meant.place)
),

-- Those who took or faced a kick are no lineup, and nor is an eleven of seasons before theirs.
lineups as (
    select place, has_list
        or max(seen_on) - max(last_started) <= 366
        or max(listed_year) >= coalesce(max(last_year), 0) - 1 as has_lineup
    from seen
    left join (
        select k.population, k.team, max(coalesce(k.season_year, 0)) as listed_year
        from {{ ref("kicks") }} as k
        semi join {{ ref("risk_sets") }} as r on k.kick_id = r.kick_id and r.is_listed
        where k.team in (select meant.team_name from meant)
        group by k.population, k.team
    ) as at_kicks on seen.population = at_kicks.population and seen.team = at_kicks.team
    group by place, has_list
),

-- A call-up is no transfer.
moved as (
    select distinct seen.place, seen.player_id
    from seen
    inner join {{ ref("squads") }} as later on seen.player_id = later.player_id and seen.team != later.team
    where
        not seen.is_national_team and not later.is_national_team
        and (later.is_listed or {{ last_sighting("later") }} > seen_on)
        and not seen.is_listed
),

-- Nobody plays for two of the teams at once.
eligible as (
    select * from seen
    anti join moved using (place, player_id)
    where is_listed or not has_list and not is_undated and seasons_since <= 2
    qualify rank() over (
        partition by player_id order by is_listed desc, seen_on desc nulls last, team
    ) = 1
),

picked as (
    select
        *,
        is_listed or seasons_since = 0 as is_current,
        -- A kick in a new season does not empty the bench of the latest lineup.
        seen_on >= max(last_started) over (partition by place) as was_with_lineup,
        row_number() over (
            partition by place, is_keeper
            order by
                is_current desc,
                -- A start of long ago says nothing of today's eleven.
                case when seen_on - last_started <= 366 then last_started end desc nulls last,
                seen_on desc nulls last, n_appearances desc, first_year, player_id
        ) <= case when is_keeper then 1 else 10 end as is_on_pitch
    from eligible
),

drafted as (
    select * from picked
    where is_on_pitch or is_current or was_with_lineup
    qualify row_number() over (
        partition by place, is_on_pitch
        order by seen_on desc nulls last, n_appearances desc, player_id
    ) <= 15
)

select
    drafted.team_text as given,
    drafted.team,
    drafted.population,
    case
        when has_lineup is not true and not drafted.is_listed then 'unplaced'
        when not is_on_pitch then 'bench'
        when is_keeper then 'keeper'
        else 'pitch'
    end as slot,
    drafted.player_id,
    drafted.player_name,
    drafted.position,
    drafted.is_keeper,
    drafted.present_shirt as shirt,
    drafted.seen_on as last_seen_with_team,
    drafted.last_started,
    drafted.is_current,
    drafted.is_listed
from drafted inner join lineups on drafted.place = lineups.place
order by
    drafted.place, is_on_pitch desc, is_keeper desc,
    list_position(['defender', 'midfielder', 'forward'], drafted.position), shirt, drafted.player_id
{% endmacro %}
