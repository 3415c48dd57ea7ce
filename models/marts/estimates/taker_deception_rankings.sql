{{ ranking('wrong_way', 'taker') }}
