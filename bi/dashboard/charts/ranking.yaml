slice_name: Ranking, best first
viz_type: table
params:
  viz_type: table
  query_mode: raw
  all_columns: [rank, rank_range, player_name, last_team, record, added_prob_median, added_prob_lower,
    added_prob_upper, prob_better_than_average, caution]
  order_by_cols: ['["rank", true]']
  allow_render_html: false
  show_cell_bars: false
  color_pn: false
  column_config:
    added_prob_median: {d3NumberFormat: +.1%, d3SmallNumberFormat: +.1%}
    added_prob_lower: {d3NumberFormat: +.1%, d3SmallNumberFormat: +.1%}
    added_prob_upper: {d3NumberFormat: +.1%, d3SmallNumberFormat: +.1%}
    prob_better_than_average: {d3NumberFormat: .0%, d3SmallNumberFormat: .0%}
  include_search: true
  page_length: 10
  row_limit: 50000
uuid: 8e05f206-b0e0-5894-8344-1e78dc66da80
dataset_uuid: 280eaeeb-ec73-5b2f-ace0-af8028b2cfa1
version: 1.0.0
