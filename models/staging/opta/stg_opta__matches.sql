-- Opta revises a match for days, so of its copies the latest counts.
with latest as (
    select * from {{ ref('stg_opta__match_copies') }}
    where is_played
    qualify row_number() over (
        partition by source_match_id
        order by updated_at desc, n_events desc, length(source_file) asc, source_file asc
    ) = 1
),

events as (
    select
        feed,
        source_match_id,
        match_date,
        minutes,
        teams,
        unnest(events, recursive := true)
    from latest
),

sides as (
    select
        feed,
        source_match_id,
        match_date,
        minutes,
        uid,
        list_filter(teams, lambda team: team.id = source_team_id)[1].name as team,
        {{ team_key('team') }} as team_key,
        {{ qualifier_list('shirts') }} as shirts
    from events
    where type = {{ event_type('lineup') }}
),

-- F24 and MA3 give a match different ids, but a side's lineup is the same event in both.
spare_accounts as (
    select if(f24.minutes > ma3.minutes, ma3.source_match_id, f24.source_match_id) as spare_id
    from sides as f24
    inner join sides as ma3 on f24.shirts = ma3.shirts
    where
        f24.feed = 'F24'
        and ma3.feed = 'MA3'
        and abs(f24.match_date - ma3.match_date) <= 1
        and (f24.uid = ma3.uid or f24.team_key = ma3.team_key)
),

named as (
    {{ with_league_countries('latest') }}
),

written as (
    select
        named.*,
        '' as scope,
        named.season_name as season_as_written
    from named
    anti join spare_accounts on named.source_match_id = spare_accounts.spare_id
),

seasons as (
    {{ read_seasons('written') }}
),

with_seasons as (
    select
        written.*,
        seasons.season,
        seasons.season_year
    from written
    left join seasons
        on
            written.competition is not distinct from seasons.competition
            and written.season_as_written = seasons.season_as_written
),

matches as (
    {{ with_tournament_years('with_seasons') }}
)

select
    source_file,
    source_match_id,
    feed,
    match_date,
    competition,
    season,
    season_year,
    if(lower(ruleset) in ('men', 'women'), lower(ruleset), null) as population,
    null::boolean as is_youth,
    minutes,
    teams,
    events
from matches
