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
uuid: 80318697-12a7-5dd1-a11c-77a228f72931
dataset_uuid: 2fb084d1-8341-502c-a4f5-5ea6108ad37a
version: 1.0.0
