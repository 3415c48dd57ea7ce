slice_name: Scored in play, for periods with 30 kicks or more
viz_type: echarts_timeseries_line
params:
  viz_type: echarts_timeseries_line
  x_axis: period
  metrics: [rate, rate_lower, rate_upper]
  x_axis_sort: period
  x_axis_sort_asc: true
  y_axis_format: .0%
  truncateYAxis: true
  markerEnabled: true
  rich_tooltip: true
  row_limit: 1000
  adhoc_filters:
  - {clause: WHERE, expressionType: SQL, sqlExpression: "kind = 'in play' and period != ''"}
  - {clause: HAVING, expressionType: SQL, sqlExpression: count(goal) >= 30}
uuid: df385848-1439-4da6-8c03-c4839b1d3e91
dataset_uuid: 2dd213e9-44c2-4e96-902c-f548dc6f1569
version: 1.0.0
