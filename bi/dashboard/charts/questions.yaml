slice_name: What matters, allowing for who takes the kick
viz_type: table
params:
  viz_type: table
  query_mode: raw
  all_columns: [question_order, question, verdict, points, points_lower, points_upper, n_kicks]
  order_by_cols: ['["question_order", true]']
  allow_render_html: false
  show_cell_bars: false
  color_pn: false
  column_config:
    points: {d3NumberFormat: +.1f, d3SmallNumberFormat: +.1f}
    points_lower: {d3NumberFormat: +.1f, d3SmallNumberFormat: +.1f}
    points_upper: {d3NumberFormat: +.1f, d3SmallNumberFormat: +.1f}
    n_kicks: {d3NumberFormat: ',d', d3SmallNumberFormat: ',d'}
uuid: 4505b365-3b4a-50ae-9b70-c32f5d84ce7b
dataset_uuid: dcf972bf-958f-5c04-8889-e41c5298ccfd
version: 1.0.0
