{# In `int_match_pairs`, over all the pairs of rows of two accounts: are they of one match? #}
{% macro is_same_match() -%}
    coalesce(case
        -- A team plays once a day, and so does a player.
        when min(days_apart) = 0 then
            (max(n_shared_teams) > 0 and max(n_teams) <= 2)
            or bool_or(is_same_taker and is_same_keeper)
            or bool_or(is_same_taker and do_sides_fit and keeper_likeness is distinct from 0)
            or bool_or((is_same_taker or is_same_keeper) and (n_shared_teams > 0 or (do_sides_fit and is_same_minute)))
            or n_in_shootout >= 3
        -- Time zones move a late match to the next day.
        when min(days_apart) = 1 then
            bool_or(
                is_same_taker and is_same_result and is_near_minute is not false and do_sides_fit
                and (is_same_keeper or n_shared_teams = 2)
            )
            or n_in_shootout >= 3
        when n_in_shootout < 0.7 * n_named then false
        -- A date may be mistyped, but it takes most of a shootout to say so.
        when min(days_apart) > 1 then
            n_in_shootout >= greatest(6, 0.8 * min(n_rows))
            and (max(n_shared_teams) = 2 or bool_or(is_same_keeper))
        -- Two teams meet again in a season, but hardly ever in a second shootout.
        when max(n_shared_teams) = 2 and bool_and(has_seasons) then n_in_shootout >= 2
        when max(n_shared_teams) = 2 or bool_or(is_same_taker and is_same_keeper)
            then n_in_shootout >= greatest(3, min(n_rows) / 2)
        -- A team sends up the same five again, so it takes takers of both sides.
        else n_in_shootout >= greatest(7, 0.7 * min(n_rows))
    end, false)
{%- endmacro %}
