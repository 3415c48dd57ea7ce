{{ choice_candidates(ref('int_lineup_kicks')) }}
