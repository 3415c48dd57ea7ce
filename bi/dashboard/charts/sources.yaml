slice_name: Sources
viz_type: table
params:
  viz_type: table
  query_mode: raw
  all_columns: [credit, sources, n_kicks, n_excluded]
  order_by_cols: ['["n_kicks", false]']
  allow_render_html: false
  show_cell_bars: false
  color_pn: false
  column_config:
    n_kicks: {d3NumberFormat: ',d', d3SmallNumberFormat: ',d'}
    n_excluded: {d3NumberFormat: ',d', d3SmallNumberFormat: ',d'}
uuid: 3d7b8753-7e82-524c-9880-121f5f8d43e3
dataset_uuid: 921d1e74-3d35-523b-b666-044df9f40328
version: 1.0.0
