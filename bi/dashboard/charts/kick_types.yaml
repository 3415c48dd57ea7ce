slice_name: Scored by kick type
viz_type: table
params:
  viz_type: table
  query_mode: aggregate
  groupby: [kind]
  metrics: [n_kicks, rate, rate_lower, rate_upper]
  allow_render_html: false
  show_cell_bars: false
  color_pn: false
  column_config:
    n_kicks: {d3NumberFormat: ',d', d3SmallNumberFormat: ',d'}
    rate: {d3NumberFormat: .1%, d3SmallNumberFormat: .1%}
    rate_lower: {d3NumberFormat: .1%, d3SmallNumberFormat: .1%}
    rate_upper: {d3NumberFormat: .1%, d3SmallNumberFormat: .1%}
uuid: 5948e378-83f9-440f-9698-838f2bddd4ff
dataset_uuid: 2dd213e9-44c2-4e96-902c-f548dc6f1569
version: 1.0.0
