slice_name: Sources
viz_type: table
params:
  viz_type: table
  query_mode: aggregate
  groupby: [credit]
  metrics: [n_kicks, n_left_out, n_possible_duplicates]
  allow_render_html: false
  show_cell_bars: false
  color_pn: false
  column_config:
    n_kicks: {d3NumberFormat: ',d', d3SmallNumberFormat: ',d'}
    n_left_out: {d3NumberFormat: ',d', d3SmallNumberFormat: ',d'}
uuid: 94563a66-2867-47d5-9138-6a0fb9e040eb
dataset_uuid: 2dd213e9-44c2-4e96-902c-f548dc6f1569
version: 1.0.0
