{{ config(materialized='view') }}

with files as (
    select * from {{ ref('stg_whoscored__match_copies') }}
),

matches as (
    select * from {{ ref('stg_whoscored__matches') }}
)

select
    files.source_file,
    if(files.has_data, 'repeated_match_file', 'match_without_data') as issue,
    if(
        files.has_data,
        'Another file holds this match with at least as many events, and is read instead.',
        'The file holds no play: the match had no data when it was saved.'
    ) as detail
from files
anti join matches
    on files.source_file = matches.source_file and files.source_match_id = matches.source_match_id
