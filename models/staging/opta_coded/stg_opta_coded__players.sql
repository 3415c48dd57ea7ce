{{ config(materialized='ephemeral') }}

select * from {{ ref('stg_whoscored__players') }}
union all by name
select * from {{ ref('stg_opta__players') }}
