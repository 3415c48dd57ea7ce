-- depends on {{ source('spotkick_data', 'player_links_csv') }}
select * exclude (error) from {{ ref('player_link_records') }}
{{ stop_on_faults(ref('player_link_records'), 'error') }}
