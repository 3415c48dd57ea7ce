select population from distinct_kicks group by all order by count(*) desc, population
