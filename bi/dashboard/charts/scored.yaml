slice_name: Scored
viz_type: big_number_total
params:
  viz_type: big_number_total
  metric: rate
  y_axis_format: .1%
  header_font_size: 0.5
  adhoc_filters:
  - {clause: WHERE, expressionType: SQL, sqlExpression: dimension = 'all_kicks' and measure = 'outcome'
      and result = 'goal'}
uuid: 9412f765-dd52-5d46-ae2c-e10aac6b46ff
dataset_uuid: 5328455d-a0b3-5ef2-97dc-a82c8f1f9ef9
version: 1.0.0
