slice_name: The data
viz_type: table
params:
  viz_type: table
  query_mode: raw
  all_columns: [population, n_kicks, share, built]
  order_by_cols: ['["population", true]']
  allow_render_html: false
  show_cell_bars: false
  color_pn: false
  column_config:
    n_kicks: {d3NumberFormat: ',d', d3SmallNumberFormat: ',d'}
    share: {d3NumberFormat: .1%, d3SmallNumberFormat: .1%}
uuid: 1281e878-cbf9-544b-b170-0d5d7c2e3fea
dataset_uuid: 92314a1a-aa25-5a24-8b97-078b31e01a6f
version: 1.0.0
