slice_name: Ranking, best first
viz_type: table
params:
  viz_type: table
  query_mode: raw
  all_columns: [rank, rank_lower, rank_upper, player, last_seen, record, prob_median, prob_range,
    prob_better_than_average]
  adhoc_filters:
  - {clause: WHERE, expressionType: SQL, sqlExpression: rank is not null}
  order_by_cols: ['["rank", true]']
  allow_render_html: false
  show_cell_bars: false
  color_pn: false
  column_config:
    prob_median: {d3NumberFormat: .1%, d3SmallNumberFormat: .1%}
    prob_better_than_average: {d3NumberFormat: .0%, d3SmallNumberFormat: .0%}
    rank: {d3NumberFormat: ',d', d3SmallNumberFormat: ',d'}
    rank_lower: {d3NumberFormat: ',d', d3SmallNumberFormat: ',d'}
    rank_upper: {d3NumberFormat: ',d', d3SmallNumberFormat: ',d'}
    player: {columnWidth: 140}
    last_seen: {columnWidth: 140}
    record: {columnWidth: 115}
    prob_range: {columnWidth: 95}
  include_search: true
  page_length: 10
  row_limit: 50000
uuid: 7a277916-5c83-4f24-a9f0-c9472463a63e
dataset_uuid: 5ce64a9f-a0e2-4e1d-a7c0-0ba123f2c933
version: 1.0.0
