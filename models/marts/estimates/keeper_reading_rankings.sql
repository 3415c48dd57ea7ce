{{ ranking('wrong_way', 'keeper', ref('int_wrong_way_kicks')) }}
