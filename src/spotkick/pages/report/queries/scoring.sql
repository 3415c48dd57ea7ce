select * from kick_breakdowns
where
    population = $population
    and dimension in ('all_kicks', 'kick_type')
    and measure = 'outcome'
    and result = 'goal'
