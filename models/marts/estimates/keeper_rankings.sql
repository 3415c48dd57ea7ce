{{ ranking('conversion', 'keeper') }}
