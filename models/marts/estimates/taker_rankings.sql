{{ ranking('conversion', 'taker') }}
