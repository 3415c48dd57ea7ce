slice_name: Scored by kick type
viz_type: table
params:
  viz_type: table
  query_mode: raw
  all_columns: [category, n_kicks, share, share_lower, share_upper]
  order_by_cols: ['["category", true]']
  allow_render_html: false
  show_cell_bars: false
  color_pn: false
  column_config:
    n_kicks: {d3NumberFormat: ',d', d3SmallNumberFormat: ',d'}
    share: {d3NumberFormat: .1%, d3SmallNumberFormat: .1%}
    share_lower: {d3NumberFormat: .1%, d3SmallNumberFormat: .1%}
    share_upper: {d3NumberFormat: .1%, d3SmallNumberFormat: .1%}
  adhoc_filters:
  - {clause: WHERE, expressionType: SQL, sqlExpression: dimension = 'kick_type' and measure = 'outcome'
      and result = 'goal'}
uuid: c6bfec4b-4783-5fa7-8779-239291cae9ba
dataset_uuid: 5328455d-a0b3-5ef2-97dc-a82c8f1f9ef9
version: 1.0.0
