{{ ranking('conversion', 'taker', ref('int_conversion_kicks')) }}
