-- The feeds' terms require their credit, so it comes first.
select is_simulated, credit from sources
group by all
order by bool_and(source like 'sheets/%'), credit
