-- Players whom their name alone might not find again.
with names as (
    select player_id, player_name, count(*) over (partition by lower(player_name)) as n_bearers
    from players
)

select player_id from names
where
    list_contains($players, player_id)
    and (n_bearers > 1 or not regexp_full_match(player_name, '[\pL\pM\pN.''-]+( [\pL\pM\pN.''-]+)+'))
