{{ ranking('wrong_way', 'keeper') }}
