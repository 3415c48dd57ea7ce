{{ config(materialized='per_file', meta={'reader': 'statsbomb_competitions'}) }}

with files as (
    {{ read_new_files('statsbomb', 'struct(competition_id varchar, competition_youth boolean)[]') }}
)

select
    filename,
    document as seasons
from files
