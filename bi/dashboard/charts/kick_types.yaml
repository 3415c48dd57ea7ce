slice_name: Scored by kick type
viz_type: table
params:
  viz_type: table
  query_mode: raw
  all_columns: [kick_type, n_kicks, share, share_lower, share_upper]
  order_by_cols: ['["kick_type", true]']
  allow_render_html: false
  show_cell_bars: false
  color_pn: false
  column_config:
    n_kicks: {d3NumberFormat: ',d', d3SmallNumberFormat: ',d'}
    share: {d3NumberFormat: .1%, d3SmallNumberFormat: .1%}
    share_lower: {d3NumberFormat: .1%, d3SmallNumberFormat: .1%}
    share_upper: {d3NumberFormat: .1%, d3SmallNumberFormat: .1%}
uuid: 8b80f2a4-a2cf-51eb-b4ec-8ecf73e8f397
dataset_uuid: 7eab94bb-c3ad-5690-a2ca-3258bb8934d1
version: 1.0.0
