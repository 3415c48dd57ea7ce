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
    verdict: {columnWidth: 150}
    points: {d3NumberFormat: +.1f, d3SmallNumberFormat: +.1f}
    points_lower: {d3NumberFormat: +.1f, d3SmallNumberFormat: +.1f}
    points_upper: {d3NumberFormat: +.1f, d3SmallNumberFormat: +.1f}
    n_kicks: {d3NumberFormat: ',d', d3SmallNumberFormat: ',d'}
uuid: 5837458a-8c43-4b8a-80ff-83471448ff21
dataset_uuid: d6320353-a611-4fd7-9f53-468a64a16dc8
version: 1.0.0
