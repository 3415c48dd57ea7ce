{{ config(materialized='ephemeral') }}

select * from {{ ref('stg_opta_coded__kicks') }}
where source = 'opta'
