slice_name: The data
viz_type: table
params:
  viz_type: table
  query_mode: aggregate
  groupby: []
  metrics: [total]
  allow_render_html: false
  show_cell_bars: false
uuid: 16b30b40-4daa-450f-9197-5e3c960e0f40
dataset_uuid: 2dd213e9-44c2-4e96-902c-f548dc6f1569
version: 1.0.0
