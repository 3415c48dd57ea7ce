-- How good is a taker with a perfect record? The same question at four lengths of record.
select
    records.n_kicks,
    verdict.estimate,
    verdict.lower,
    verdict.upper,
    verdict.own_record_weight
from (values (1), (4), (10), (30)) as records (n_kicks)
cross join how_good(records.n_kicks, records.n_kicks) as verdict
order by records.n_kicks
