select
    count(*) as n_doubts,
    first(
        format('{} ({})', concat_ws(' and ', name_a, nullif(name_b, name_a)), evidence)
        order by n_kicks desc, player_a, player_b
    ) as example
from player_link_doubts
