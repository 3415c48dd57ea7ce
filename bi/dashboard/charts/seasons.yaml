slice_name: Scored by season, with 95% interval
viz_type: echarts_timeseries_line
params:
  viz_type: echarts_timeseries_line
  x_axis: category
  metrics: [rate, rate_lower, rate_upper]
  x_axis_sort: category
  x_axis_sort_asc: true
  y_axis_format: .0%
  truncateYAxis: true
  markerEnabled: true
  rich_tooltip: true
  row_limit: 1000
  adhoc_filters:
  - {clause: WHERE, expressionType: SQL, sqlExpression: dimension = 'season' and measure = 'outcome' and
      result = 'goal'}
uuid: eea1a673-cdb4-58a3-85f7-ae420d9e3477
dataset_uuid: 5328455d-a0b3-5ef2-97dc-a82c8f1f9ef9
version: 1.0.0
