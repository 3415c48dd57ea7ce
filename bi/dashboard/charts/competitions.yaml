slice_name: Competitions like for like, hardest to score in first
viz_type: table
params:
  viz_type: table
  query_mode: raw
  all_columns: [rank, name, verdict, points, points_lower, points_upper, n_in_play, n_in_shootouts]
  order_by_cols: ['["rank", true]']
  allow_render_html: false
  show_cell_bars: false
  color_pn: false
  column_config:
    points: {d3NumberFormat: +.1f, d3SmallNumberFormat: +.1f}
    points_lower: {d3NumberFormat: +.1f, d3SmallNumberFormat: +.1f}
    points_upper: {d3NumberFormat: +.1f, d3SmallNumberFormat: +.1f}
    n_in_play: {d3NumberFormat: ',d', d3SmallNumberFormat: ',d'}
    n_in_shootouts: {d3NumberFormat: ',d', d3SmallNumberFormat: ',d'}
  include_search: true
  page_length: 10
uuid: 84e01d42-5c2a-4641-8c24-8990b80384de
dataset_uuid: 300b775e-6572-4cb6-a3dd-381b5272cf7f
version: 1.0.0
