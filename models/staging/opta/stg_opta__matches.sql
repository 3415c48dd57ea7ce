-- Opta revises a match for days, so of its copies the latest counts.
with latest as (
    select
        * exclude (events),
        rowid as copy_id,
        list_filter(events, lambda e: e.type = {{ event_type('lineup') }}) as lineups
    from {{ ref('stg_opta__match_copies') }}
    where is_played
    qualify row_number() over (
        partition by source_match_id
        order by updated_at desc, n_events desc, length(source_file) asc, source_file asc
    ) = 1
),

lineup_events as (
    select
        feed,
        source_match_id,
        match_date,
        minutes,
        teams,
        unnest(lineups, recursive := true)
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
        {{ searchable_team_words('team') }} as team_key,
        {{ qualifier_list('shirts') }} as shirts
    from lineup_events
),

-- F24 and MA3 give a match different ids, but a side's lineup is the same event in both.
spare_accounts as (
    select if(f24.minutes > ma3.minutes, ma3.source_match_id, f24.source_match_id) as spare_id
    from sides as f24
    inner join sides as ma3 on f24.shirts = ma3.shirts
    where
        f24.feed = 'F24'
        and ma3.feed != 'F24'
        and f24.source_match_id != ma3.source_match_id
        and abs(f24.match_date - ma3.match_date) <= 1
        and (f24.uid = ma3.uid or f24.team_key = ma3.team_key)
),

played as (
    {{ without_future_dates('(select * exclude (lineups) from latest)') }}
),

short_named as (
    {{ with_league_countries('played') }}
),

-- F24 has only a competition's long name, and MA3 both.
both_names as (
    select
        long_competition_name,
        min(competition) as competition
    from short_named
    group by long_competition_name
),

named as (
    select
        given.* replace (
            coalesce(
                known.competition,
                if(given.feed = 'F24', both_names.competition, null),
                given.competition
            ) as competition
        )
    from short_named as given
    anti join spare_accounts on given.source_match_id = spare_accounts.spare_id
    left join {{ ref('competition_names') }} as known
        on
            known.source = 'opta'
            and coalesce(given.long_competition_name, given.competition_name) = known.supplied_name
            and (given.long_competition_name is not null or given.country_name is null)
    left join both_names on given.competition_name = both_names.long_competition_name
),

dated as (
    {{ with_local_days('named') }}
),

written as (
    select
        *,
        '' as scope,
        {{ season_or_calendar_year() }} as season_as_written
    from dated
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
    matches.source_file,
    matches.source_match_id,
    matches.feed,
    matches.match_date,
    matches.future_date,
    matches.competition,
    matches.season,
    matches.season_year,
    if(lower(matches.ruleset) in ('men', 'women'), lower(matches.ruleset), null) as population,
    null::boolean as is_youth,
    matches.minutes,
    matches.teams,
    matches.is_home_known,
    copies.events
from matches
inner join {{ ref('stg_opta__match_copies') }} as copies on matches.copy_id = copies.rowid
