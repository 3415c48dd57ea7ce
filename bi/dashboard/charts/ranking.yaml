slice_name: Ranking, best first
viz_type: table
params:
  viz_type: table
  query_mode: raw
  all_columns: [rank, rank_range, player_name, last_seen, n_qualifying_kicks, record, prob_median, prob_range,
    prob_better_than_average, caution]
  order_by_cols: ['["rank", true]']
  allow_render_html: false
  show_cell_bars: false
  color_pn: false
  column_config:
    prob_median: {d3NumberFormat: .1%, d3SmallNumberFormat: .1%}
    prob_better_than_average: {d3NumberFormat: .0%, d3SmallNumberFormat: .0%}
    rank_range: {columnWidth: 75}
    player_name: {columnWidth: 170}
    last_seen: {columnWidth: 190}
    record: {columnWidth: 125}
    prob_range: {columnWidth: 100}
  include_search: true
  page_length: 10
  row_limit: 50000
uuid: bb2dc2c2-8b50-5ada-8b3e-da0a0fc3abd5
dataset_uuid: 5f62ceb0-dfe5-51c9-b409-5b273949cbdf
version: 1.0.0
