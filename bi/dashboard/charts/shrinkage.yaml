slice_name: Raw rate against estimate, for the 200 with most kicks
viz_type: bubble_v2
params:
  viz_type: bubble_v2
  entity: ranked_name
  series: population
  x: raw_rate
  y: estimated_rate
  size: kicks
  orderby: {expressionType: SQL, sqlExpression: sum(n_kicks), label: Most kicks}
  order_desc: true
  row_limit: 200
  max_bubble_size: '25'
  opacity: 0.6
  show_legend: false
  xAxisFormat: .0%
  y_axis_format: .0%
  x_axis_label: Raw rate
  y_axis_label: Estimated rate
  x_axis_title_margin: 30
  y_axis_title_margin: 50
  truncateYAxis: true
  adhoc_filters:
  - {clause: WHERE, expressionType: SQL, sqlExpression: n_kicks > 0}
uuid: a1dc8c3b-9882-4506-9229-4af477394663
dataset_uuid: 5ce64a9f-a0e2-4e1d-a7c0-0ba123f2c933
version: 1.0.0
