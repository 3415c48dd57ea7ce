{{ config(post_hook="{{ log_demo_notice() }}") }}

with listing as (
    select * from {{ ref('data_folder_listing') }}
),

layout (reader, pattern) as (
    values
    ('whoscored_matches', 'whoscored/[^/]+/[^/]+\.json'),
    ('statsbomb_events', 'statsbomb/events/[^/]+\.json'),
    ('statsbomb_lineups', 'statsbomb/lineups/[^/]+\.json'),
    ('statsbomb_matches', 'statsbomb/matches/.+\.json'),
    ('wyscout_events', 'wyscout/events_[^/]+\.json'),
    ('wyscout_matches', 'wyscout/matches_[^/]+\.json'),
    ('wyscout_names', 'wyscout/(players|teams)\.json'),
    ('sheets', 'sheets/.+\.(csv|tsv|xlsx|parquet)'),
    -- These have a place in the layout but hold no kicks.
    (null, 'player_links\.csv'),
    (null, 'statsbomb/(competitions|three-sixty/[^/]+)\.json'),
    (null, 'wyscout/(coaches|competitions|playerank|referees)\.json'),
    (null, 'wyscout/((eventid|tags)2name\.csv|(events|matches)\.zip)')
),

data_files as (
    select
        listing.*,
        layout.reader,
        layout.pattern is not null as is_in_layout
    from listing
    left join layout on regexp_full_match(listing.source_file, layout.pattern, 'i')
    -- Notes, licences, mapping files and unfinished downloads are not data.
    where
        regexp_matches(
            listing.source_file,
            '\.(csv|tsv|tab|xls[xmb]?|ods|numbers|parquet|pq|feather|arrow|(nd)?jsonl?|xml|rds|rda'
            || '|rdata|zip|gz|bz2|xz|zst|7z|rar|tar|tgz)$|^sheets/.*\.txt$|^whoscored/.*\.html?$',
            'i'
        )
        and not regexp_matches(listing.source_file, '(readme|licen[cs]e|notes?|terms)\.txt$', 'i')
),

faults as (
    select listing.error as fault from listing
    union all
    select
        format(
            'No reader takes {}{}. The data folder may hold '
            || 'whoscored/<competition>_<season>/<match id>.json, '
            || 'statsbomb/events|lineups|matches/, wyscout/events_*.json with its matches, players '
            || 'and teams, and sheets/*.csv|tsv|xlsx|parquet. Move, unpack or convert the file.',
            array_to_string(min(source_file, 5), ', '),
            if(count(*) > 5, format(' and {} more', count(*) - 5), '')
        ) as fault
    from data_files
    where not is_in_layout
    having count(*) > 0
)

select
    source_file,
    path,
    size_bytes,
    stamp,
    reader
from data_files
where reader is not null
{{ stop_on_faults('faults') }}
