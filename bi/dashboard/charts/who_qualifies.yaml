slice_name: The filters
viz_type: table
params:
  viz_type: table
  query_mode: aggregate
  groupby: [who_qualifies]
  metrics: []
  allow_render_html: false
uuid: 139141f8-dd2b-498b-b53d-16d82d932e87
dataset_uuid: 5ce64a9f-a0e2-4e1d-a7c0-0ba123f2c933
version: 1.0.0
