dashboard_title: Penalties
slug: penalties
published: true
position:
  DASHBOARD_VERSION_KEY: v2
  ROOT_ID:
    type: ROOT
    id: ROOT_ID
    children: [GRID_ID]
  GRID_ID:
    type: GRID
    id: GRID_ID
    parents: [ROOT_ID]
    children: [ROW-1, ROW-2, ROW-3, ROW-4]
  ROW-1:
    type: ROW
    id: ROW-1
    parents: [ROOT_ID, GRID_ID]
    children: [CHART-kicks, CHART-scored, CHART-sources]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-kicks:
    type: CHART
    id: CHART-kicks
    parents: [ROOT_ID, GRID_ID, ROW-1]
    children: []
    meta: {chartId: 1, uuid: 40163153-df95-502c-b3db-9f64a059c66c, width: 2, height: 22}
  CHART-scored:
    type: CHART
    id: CHART-scored
    parents: [ROOT_ID, GRID_ID, ROW-1]
    children: []
    meta: {chartId: 2, uuid: 9412f765-dd52-5d46-ae2c-e10aac6b46ff, width: 2, height: 22}
  CHART-sources:
    type: CHART
    id: CHART-sources
    parents: [ROOT_ID, GRID_ID, ROW-1]
    children: []
    meta: {chartId: 3, uuid: 03463aba-a447-5a61-93a0-b06dc83f0bf0, width: 8, height: 22}
  ROW-2:
    type: ROW
    id: ROW-2
    parents: [ROOT_ID, GRID_ID]
    children: [CHART-ranking]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-ranking:
    type: CHART
    id: CHART-ranking
    parents: [ROOT_ID, GRID_ID, ROW-2]
    children: []
    meta: {chartId: 4, uuid: 8e05f206-b0e0-5894-8344-1e78dc66da80, width: 12, height: 62}
  ROW-3:
    type: ROW
    id: ROW-3
    parents: [ROOT_ID, GRID_ID]
    children: [CHART-shrinkage, CHART-seasons]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-shrinkage:
    type: CHART
    id: CHART-shrinkage
    parents: [ROOT_ID, GRID_ID, ROW-3]
    children: []
    meta: {chartId: 5, uuid: eee9d8be-8acf-5751-ad69-b6d41cde0e28, width: 6, height: 50}
  CHART-seasons:
    type: CHART
    id: CHART-seasons
    parents: [ROOT_ID, GRID_ID, ROW-3]
    children: []
    meta: {chartId: 6, uuid: eea1a673-cdb4-58a3-85f7-ae420d9e3477, width: 6, height: 50}
  ROW-4:
    type: ROW
    id: ROW-4
    parents: [ROOT_ID, GRID_ID]
    children: [CHART-kick_types, CHART-fits]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-kick_types:
    type: CHART
    id: CHART-kick_types
    parents: [ROOT_ID, GRID_ID, ROW-4]
    children: []
    meta: {chartId: 7, uuid: c6bfec4b-4783-5fa7-8779-239291cae9ba, width: 5, height: 44}
  CHART-fits:
    type: CHART
    id: CHART-fits
    parents: [ROOT_ID, GRID_ID, ROW-4]
    children: []
    meta: {chartId: 8, uuid: 3b14fddb-2247-5acb-8cc5-5d309bd369bc, width: 7, height: 44}
metadata:
  cross_filters_enabled: false
  filter_bar_orientation: HORIZONTAL
  label_colors: {rate: '#27509b', rate_lower: '#b9bcba', rate_upper: '#b9bcba'}
  native_filter_configuration:
  - id: NATIVE_FILTER-population
    name: Population
    type: NATIVE_FILTER
    filterType: filter_select
    targets:
    - column: {name: population}
      datasetUuid: 99867402-71f8-5b37-a2bc-9f3c4bf3f445
    controlValues: {defaultToFirstItem: true, enableEmptyFilter: true, multiSelect: false, sortAscending: true}
    requiredFirst: true
    defaultDataMask:
      extraFormData: {}
      filterState: {}
      ownState: {}
    cascadeParentIds: []
    scope:
      rootPath: [ROOT_ID]
      excluded: []
  - id: NATIVE_FILTER-ranking
    name: Ranking
    type: NATIVE_FILTER
    filterType: filter_select
    targets:
    - column: {name: ranking}
      datasetUuid: 280eaeeb-ec73-5b2f-ace0-af8028b2cfa1
    controlValues: {defaultToFirstItem: true, enableEmptyFilter: true, multiSelect: false, sortAscending: true}
    requiredFirst: true
    defaultDataMask:
      extraFormData: {}
      filterState: {}
      ownState: {}
    cascadeParentIds: []
    scope:
      rootPath: [ROOT_ID]
      excluded: []
uuid: 98e56a5e-4380-5dde-b9c5-07412d790f33
version: 1.0.0
