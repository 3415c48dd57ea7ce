slice_name: The filters
viz_type: table
params:
  viz_type: table
  query_mode: aggregate
  groupby: [who_qualifies]
  metrics: []
  allow_render_html: false
uuid: a0862415-c6b3-563c-b26e-9f4d2ea37fb7
dataset_uuid: 5f62ceb0-dfe5-51c9-b409-5b273949cbdf
version: 1.0.0
