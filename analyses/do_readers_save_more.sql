-- Are the keepers who go the right way the ones who keep kicks out?
select
    readers.player_name,
    readers.n_kicks,
    readers.rank as rank_at_reading,
    stoppers.rank as rank_at_stopping,
    round(readers.prob_better_than_average, 2) as prob_good_reader
from keeper_reading_rankings as readers
inner join keeper_rankings as stoppers on readers.player_id = stoppers.player_id
where readers.population = 'men'
order by readers.rank
limit 10
