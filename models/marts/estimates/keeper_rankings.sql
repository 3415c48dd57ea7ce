{{ ranking('conversion', 'keeper', ref('int_conversion_kicks')) }}
