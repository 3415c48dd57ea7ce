{{ config(post_hook="{{ log_demo_notice() }}") }}

-- Each reader's files, as a pattern over the path in the data folder. "unused" files have a place
-- in a provider's layout but hold no kicks. The first pattern that fits decides.
{% set whoscored = '(?i:whoscored/)+' %}
{% set layout = [
    ('unused', whoscored ~ '(tiers[.]json|(matches|seasons|previews)/.+[.](html|csv))'),
    ('unused', whoscored ~ 'matches/[^/]+_[0-9]{4}_[^/]+_[0-9]+[.]json'),
    ('whoscored_squads', whoscored ~ '(events/)?[^/]+/[^/]*squads[.]json'),
    ('whoscored_tables', whoscored ~ '(events/)?([^/]+/)?[^/]+[.](?i:csv|tsv|parquet)'),
    ('whoscored_matches', whoscored ~ '(events/)?[^/]+/[^/]+[.]json'),
    ('opta', '(?i:opta/.+[.](xml|json))'),
    ('unused', '(?i:opta)/(.+/)?opta_(events|shots|shot_events|[a-z]+_stats|skills)[.]parquet'),
    ('opta_tables', '(?i:opta/.+[.](csv|tsv|parquet))'),
    ('statsbomb_competitions', 'statsbomb/competitions[.]json'),
    ('statsbomb_events', 'statsbomb/events/[^/]+[.]json'),
    ('statsbomb_lineups', 'statsbomb/lineups/[^/]+[.]json'),
    ('statsbomb_matches', 'statsbomb/matches/.+[.]json'),
    ('wyscout_events', 'wyscout/events_[^/]+[.]json'),
    ('wyscout_matches', 'wyscout/matches_[^/]+[.]json'),
    ('wyscout_names', 'wyscout/(players|teams)[.]json'),
    ('sheets', 'sheets/.+[.](?i:csv|tsv|xlsx|parquet)'),
    ('player_files', '(player_links|players)[.]csv'),
    ('gate', 'expectations[.]yml'),
    ('unused', 'statsbomb/(three-sixty|wyscout)/.+'),
    ('unused', 'wyscout/(coaches|competitions|playerank|referees)[.]json'),
    ('unused', 'wyscout/(eventid|tags)2name[.]csv'),
] %}

with listing as (
    select * from {{ ref('data_folder_listing') }}
),

named as (
    select
        *,
        -- Notes, licences, mapping files and unfinished downloads are not data.
        regexp_matches(
            source_file,
            '\.(csv|tsv|tab|xls[xmb]?|ods|numbers|parquet|pq|feather|arrow|(nd)?jsonl?|xml|rds|rda'
            || '|rdata|zip|gz|bz2|xz|zst|7z|rar|tar|tgz)$|^sheets/.*\.txt$|^whoscored/.*\.html?$'
            -- Under a name that is nearly right, a user's checks would pass unseen.
            || '|^expectations?\.ya?ml$',
            'i'
        )
        and not regexp_matches(source_file, '(readme|licen[cs]e|notes?|terms)\.txt$', 'i')
            as is_data,
        -- Opta's files go by any name, so their reader looks inside the others.
        source_file ilike 'opta/%' and not is_data
        and not regexp_matches(source_file, '\.(part|crdownload|tmp|md)$', 'i') as may_be_opta
    from listing
),

data_files as (
    select
        *,
        case
            when may_be_opta then 'opta'
            {% for reader, pattern in layout %}
                when regexp_full_match(source_file, '{{ pattern }}') then '{{ reader }}'
            {% endfor %}
        end as reader
    from named
    where is_data or may_be_opta
),

-- Wyscout's archives may stay beside what was unpacked from them.
archives as (
    select distinct replace(reader, '_', '/') || '.zip' as name
    from data_files
    where reader in ('wyscout_events', 'wyscout_matches')
),

faults as (
    select listing.error as fault from listing
    union all
    select
        format(
            'No reader takes {}{}. The data folder may hold '
            || 'whoscored/<competition>_<season>/*.json|csv|parquet or soccerdata''s WhoScored/, '
            || 'opta/ with XML, JSON, CSV or Parquet files, '
            || 'statsbomb/events|lineups|matches/, wyscout/events_*.json with its matches, players '
            || 'and teams, sheets/*.csv|tsv|xlsx|parquet, players.csv, player_links.csv and '
            || 'expectations.yml. Move, unpack or convert the file.',
            array_to_string(min(source_file, 5), ', '),
            if(count(*) > 5, format(' and {} more', count(*) - 5), '')
        ) as fault
    from data_files
    where reader is null and source_file not in (select archives.name from archives)
    having count(*) > 0
)

select
    source_file,
    path,
    digest,
    reader
from data_files
where reader not in ('unused', 'player_files', 'gate')
{{ stop_on_faults('faults') }}
