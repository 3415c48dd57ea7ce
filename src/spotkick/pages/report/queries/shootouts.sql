-- A row a shootout, the latest first. Its `team` is the side that took the first kick on record.
create or replace temporary table page_shootouts as

with first_sides as (
    select shootout_id, team, kicks_first
    from shootouts
    where population = $population and shootout_kick_number = 1
)

select
    row_number() over (order by season_year desc, match_date desc, shootout_id) - 1 as shootout,
    sides.*
from (
    select sides.*
    from team_shootouts as sides
    inner join first_sides using (shootout_id)
    qualify row_number() over (
        partition by shootout_id
        order by kicked_first desc, sides.team is not distinct from first_sides.team desc, kicks_for desc
    ) = 1
) as sides
order by shootout
