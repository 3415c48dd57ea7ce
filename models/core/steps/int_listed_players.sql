with listed as (
    {{ listed_players() }}
),

players as (
    select * from {{ ref('int_record_players') }}
),

without_team as (
    select * from listed
    where is_id or team is null
),

meant as (
    select
        source_row,
        record_id
    from ({{ records_meant('without_team') }})
    where (population = record_population) is not false
    -- A bare name is anyone's who has it.
    qualify preference = min(preference) over (partition by source_row) or not is_id
    union all
    select
        listed.source_row,
        mentions.record_id
    from listed
    inner join {{ ref('int_record_mentions') }} as mentions
        on
            listed.population = mentions.population and listed.plain_name = mentions.player_name
            and listed.team = mentions.team
    where mentions.source = 'players.csv'
),

resolved as (
    select
        listed.*,
        list_sort(list_distinct(list(players.player_id))) as player_ids
    from listed
    left join meant on listed.source_row = meant.source_row
    left join players on meant.record_id = players.record_id
    group by all
),

faults as (
    select
        format('players.csv, row {}: {}', source_row, case
            when len(player_ids) = 0
                then format(
                    'no player is called or has the id ''{}''. To add one, give the team.', player
                )
            else format(
                '''{}'' may be any of {}. Give the team or the id.',
                player, array_to_string(player_ids[:12], ', ')
            )
        end) as fault
    from resolved
    where len(player_ids) != 1
)

select
    * exclude (player_ids),
    player_ids[1] as player_id
from resolved
{{ stop_on_faults('faults') }}
