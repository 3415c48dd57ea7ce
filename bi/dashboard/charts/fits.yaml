slice_name: Model fits
viz_type: table
params:
  viz_type: table
  query_mode: raw
  all_columns: [model, status, max_r_hat, min_ess_bulk, reason]
  order_by_cols: ['["model", true]']
  allow_render_html: false
  show_cell_bars: false
  color_pn: false
  column_config:
    max_r_hat: {d3NumberFormat: .3f, d3SmallNumberFormat: .3f}
    min_ess_bulk: {d3NumberFormat: ',d', d3SmallNumberFormat: ',d'}
uuid: 3b14fddb-2247-5acb-8cc5-5d309bd369bc
dataset_uuid: 99867402-71f8-5b37-a2bc-9f3c4bf3f445
version: 1.0.0
