{{ ranking('wrong_way', 'taker', ref('int_wrong_way_kicks')) }}
