slice_name: Kicks
viz_type: big_number_total
params:
  viz_type: big_number_total
  metric: kicks
  y_axis_format: ',d'
  header_font_size: 0.5
  adhoc_filters:
  - {clause: WHERE, expressionType: SQL, sqlExpression: dimension = 'all_kicks' and measure = 'outcome'
      and result = 'goal'}
uuid: 40163153-df95-502c-b3db-9f64a059c66c
dataset_uuid: 5328455d-a0b3-5ef2-97dc-a82c8f1f9ef9
version: 1.0.0
