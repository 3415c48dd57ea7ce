-- Who departs most from the usual split, and which way?
select
    player_name,
    concat_ws(' / ', n_dominant, n_non_dominant, n_centre) as dominant_other_centre,
    round(idiosyncrasy, 2) as idiosyncrasy,
    round(non_dominant_offset, 2) as non_dominant_offset,
    round(centre_offset, 2) as centre_offset
from placement_preferences
where population = 'men' and idiosyncrasy_rank <= 10
order by idiosyncrasy_rank
