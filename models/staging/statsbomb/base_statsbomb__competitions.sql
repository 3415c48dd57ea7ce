{{ config(materialized='per_file', meta={'reader': 'statsbomb_competitions'}) }}

{{ read_new_files('statsbomb', 'struct(competition_id varchar, competition_youth boolean)[]') }}
