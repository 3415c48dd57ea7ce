-- What every other query reads in place of `kicks`. `left_out_for` is why a kick is not in the
-- scoring rates, and `is_counted` whether it is in players' records, which a setting can widen.
-- Both repeat macros/kicks/which_count.sql, and the tests hold them equal.
create temporary table distinct_kicks as

with judged as (
    select
        kicks.*,
        excluded_reason is null
        or excluded_reason = 'unrecorded_misses'
        and (settings ->> 'include_unrecorded_misses')::boolean as is_trusted,
        (settings ->> 'include_training')::boolean as is_training_included
    from kicks
    cross join build_info
    where coalesce(excluded_reason, '') not in ('possible_duplicate', 'retaken')
),

typed as (
    select
        *,
        kick_type != 'training'
        or bool_and(kick_type = 'training') filter (where is_trusted) over (partition by population)
        is true as is_of_main_type
    from judged
)

select
    * exclude (is_trusted, is_training_included, is_of_main_type),
    coalesce(opponent, if(kick_type = 'training', team, null)) as keepers_team,
    coalesce(excluded_reason, if(is_of_main_type, null, 'training')) as left_out_for,
    is_trusted and (is_of_main_type or is_training_included) as is_counted
from typed
