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
uuid: 1a761800-39f9-5391-8557-0821f70cc690
dataset_uuid: 5f62ceb0-dfe5-51c9-b409-5b273949cbdf
version: 1.0.0
