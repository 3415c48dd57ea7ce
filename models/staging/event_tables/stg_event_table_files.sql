{{ config(materialized='view') }}

-- depends on {{ source('spotkick_data', 'whoscored') }} and {{ source('spotkick_data', 'opta') }}
select
    source_file,
    path,
    digest,
    replace(reader, '_tables', '') as source,
    {
        'types': {{ used_event_types() }},
        'qualifiers': {{ opta_qualifiers().values() | list }},
        'feet': {{ foot_qualifiers() }},
        'period_end': {{ event_type('period_end') }}
    } as codes
from {{ ref('stg_data_files') }}
where reader in ('whoscored_tables', 'opta_tables')
