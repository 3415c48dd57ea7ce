with given as (
    select * from {{ ref('int_given_players') }}
),

-- A row with a team was linked like any other name.
meant as (
    select
        given.place,
        mentions.player_id
    from given
    inner join {{ ref('int_identified_mentions') }} as mentions
        on
            given.population = mentions.population and given.plain_name = mentions.player_name
            and given.team = mentions.team
    where mentions.source = 'players.csv'
    union
    select
        given.place,
        records.player_id
    from given
    inner join {{ identified('listed') }} as found on given.player = found.player
    inner join {{ ref('int_record_players') }} as records on found.record_id = records.record_id
    where
        (given.is_id or given.team is null)
        and (given.population = records.population) is not false
    -- An id that is now several players' goes to the one with most kicks.
    qualify not given.is_id or row_number() over (
        partition by given.place order by -records.n_kicks, records.place
    ) = 1
),

resolved as (
    select
        given.*,
        list_sort(list_distinct(list(meant.player_id))) as player_ids
    from given
    left join meant on given.place = meant.place
    group by all
),

faults as (
    select
        format('{}, row {}: {}', source_file, source_row, case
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
