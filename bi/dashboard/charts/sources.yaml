slice_name: Sources
viz_type: table
params:
  viz_type: table
  query_mode: raw
  all_columns: [source, n_kicks, last_date, credit]
  order_by_cols: ['["source", true]']
  allow_render_html: false
  show_cell_bars: false
  color_pn: false
  column_config:
    n_kicks: {d3NumberFormat: ',d', d3SmallNumberFormat: ',d'}
  table_timestamp_format: '%Y-%m-%d'
uuid: 03463aba-a447-5a61-93a0-b06dc83f0bf0
dataset_uuid: 1f1d2a19-f9d4-5c52-8951-6fb5816c4073
version: 1.0.0
