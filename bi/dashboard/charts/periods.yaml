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
uuid: e92b580d-cfaa-5b35-9d8e-e424a0dbcd5b
dataset_uuid: e94f9517-f30d-5ad4-a642-e8652c8483f7
version: 1.0.0
