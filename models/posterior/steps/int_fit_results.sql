{{ config(materialized='view') }}

-- The draws stay in the fits' own files until they are published.
{{ read_results([ref('finished_fits'), ref('finished_training')]) }}
