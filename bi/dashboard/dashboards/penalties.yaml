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
    children: [ROW-1, ROW-2, ROW-3, ROW-4, ROW-5, ROW-6]
  ROW-1:
    type: ROW
    id: ROW-1
    parents: [ROOT_ID, GRID_ID]
    children: [CHART-who_qualifies, CHART-totals]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-who_qualifies:
    type: CHART
    id: CHART-who_qualifies
    parents: [ROOT_ID, GRID_ID, ROW-1]
    children: []
    meta: {chartId: 1, uuid: a0862415-c6b3-563c-b26e-9f4d2ea37fb7, width: 7, height: 17}
  CHART-totals:
    type: CHART
    id: CHART-totals
    parents: [ROOT_ID, GRID_ID, ROW-1]
    children: []
    meta: {chartId: 2, uuid: 1281e878-cbf9-544b-b170-0d5d7c2e3fea, width: 5, height: 17}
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
    meta: {chartId: 3, uuid: bb2dc2c2-8b50-5ada-8b3e-da0a0fc3abd5, width: 12, height: 74}
  ROW-3:
    type: ROW
    id: ROW-3
    parents: [ROOT_ID, GRID_ID]
    children: [CHART-shrinkage, CHART-periods]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-shrinkage:
    type: CHART
    id: CHART-shrinkage
    parents: [ROOT_ID, GRID_ID, ROW-3]
    children: []
    meta: {chartId: 4, uuid: 1a761800-39f9-5391-8557-0821f70cc690, width: 6, height: 50}
  CHART-periods:
    type: CHART
    id: CHART-periods
    parents: [ROOT_ID, GRID_ID, ROW-3]
    children: []
    meta: {chartId: 5, uuid: e92b580d-cfaa-5b35-9d8e-e424a0dbcd5b, width: 6, height: 50}
  ROW-4:
    type: ROW
    id: ROW-4
    parents: [ROOT_ID, GRID_ID]
    children: [CHART-questions]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-questions:
    type: CHART
    id: CHART-questions
    parents: [ROOT_ID, GRID_ID, ROW-4]
    children: []
    meta: {chartId: 6, uuid: 4505b365-3b4a-50ae-9b70-c32f5d84ce7b, width: 12, height: 77}
  ROW-5:
    type: ROW
    id: ROW-5
    parents: [ROOT_ID, GRID_ID]
    children: [CHART-kick_types, CHART-fits]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-kick_types:
    type: CHART
    id: CHART-kick_types
    parents: [ROOT_ID, GRID_ID, ROW-5]
    children: []
    meta: {chartId: 7, uuid: 8b80f2a4-a2cf-51eb-b4ec-8ecf73e8f397, width: 5, height: 51}
  CHART-fits:
    type: CHART
    id: CHART-fits
    parents: [ROOT_ID, GRID_ID, ROW-5]
    children: []
    meta: {chartId: 8, uuid: 80318697-12a7-5dd1-a11c-77a228f72931, width: 7, height: 51}
  ROW-6:
    type: ROW
    id: ROW-6
    parents: [ROOT_ID, GRID_ID]
    children: [CHART-sources]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-sources:
    type: CHART
    id: CHART-sources
    parents: [ROOT_ID, GRID_ID, ROW-6]
    children: []
    meta: {chartId: 9, uuid: 3d7b8753-7e82-524c-9880-121f5f8d43e3, width: 12, height: 58}
metadata:
  cross_filters_enabled: false
  filter_bar_orientation: VERTICAL
  label_colors: {rate: '#27509b', rate_lower: '#b9bcba', rate_upper: '#b9bcba'}
  native_filter_configuration:
  - id: NATIVE_FILTER-population
    name: Population
    description: If empty, the one with most kicks.
    type: NATIVE_FILTER
    filterType: filter_select
    targets:
    - column: {name: population}
      datasetUuid: 48a68203-7a00-5156-b0a4-5dea6c6aedc2
    controlValues: {multiSelect: false, creatable: false, sortAscending: true}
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
    description: If empty, takers by goals.
    type: NATIVE_FILTER
    filterType: filter_select
    targets:
    - column: {name: ranking}
      datasetUuid: 48a68203-7a00-5156-b0a4-5dea6c6aedc2
    controlValues: {multiSelect: false, creatable: false, sortAscending: true}
    defaultDataMask:
      extraFormData: {}
      filterState: {}
      ownState: {}
    cascadeParentIds: [NATIVE_FILTER-population]
    scope:
      rootPath: [ROOT_ID]
      excluded: [2, 5, 6, 7, 8, 9]
  - id: NATIVE_FILTER-min_kicks
    name: Minimum kicks
    description: Of those that meet the filters below. If empty, 10, or fewer in small data.
    type: NATIVE_FILTER
    filterType: filter_select
    targets:
    - column: {name: min_kicks}
      datasetUuid: 48a68203-7a00-5156-b0a4-5dea6c6aedc2
    controlValues: {multiSelect: false, creatable: true, sortAscending: true}
    defaultDataMask:
      extraFormData: {}
      filterState: {}
      ownState: {}
    cascadeParentIds: []
    scope:
      rootPath: [ROOT_ID]
      excluded: [2, 5, 6, 7, 8, 9]
  - id: NATIVE_FILTER-since
    name: Since
    description: Seasons that start in this year or later.
    type: NATIVE_FILTER
    filterType: filter_select
    targets:
    - column: {name: since}
      datasetUuid: c79ffc48-5793-5208-b0dd-68923f962e64
    controlValues: {multiSelect: false, creatable: false, sortAscending: false}
    defaultDataMask:
      extraFormData: {}
      filterState: {}
      ownState: {}
    cascadeParentIds: [NATIVE_FILTER-population]
    adhoc_filters:
    - {clause: WHERE, expressionType: SQL, sqlExpression: since is not null}
    scope:
      rootPath: [ROOT_ID]
      excluded: [2, 5, 6, 7, 8, 9]
  - id: NATIVE_FILTER-competition
    name: Competition
    description: Where the kicks were taken or faced.
    type: NATIVE_FILTER
    filterType: filter_select
    targets:
    - column: {name: competition}
      datasetUuid: c79ffc48-5793-5208-b0dd-68923f962e64
    controlValues: {multiSelect: false, creatable: false, sortAscending: true, searchAllOptions: true}
    defaultDataMask:
      extraFormData: {}
      filterState: {}
      ownState: {}
    cascadeParentIds: [NATIVE_FILTER-population]
    adhoc_filters:
    - {clause: WHERE, expressionType: SQL, sqlExpression: competition is not null}
    scope:
      rootPath: [ROOT_ID]
      excluded: [2, 5, 6, 7, 8, 9]
  - id: NATIVE_FILTER-team
    name: Team
    description: For whom the kicks were taken or faced.
    type: NATIVE_FILTER
    filterType: filter_select
    targets:
    - column: {name: team}
      datasetUuid: c79ffc48-5793-5208-b0dd-68923f962e64
    controlValues: {multiSelect: false, creatable: false, sortAscending: true, searchAllOptions: true}
    defaultDataMask:
      extraFormData: {}
      filterState: {}
      ownState: {}
    cascadeParentIds: [NATIVE_FILTER-population, NATIVE_FILTER-competition]
    adhoc_filters:
    - {clause: WHERE, expressionType: SQL, sqlExpression: team is not null}
    scope:
      rootPath: [ROOT_ID]
      excluded: [2, 5, 6, 7, 8, 9]
uuid: 14848006-1436-5ac1-b99d-5a9121ebac4b
version: 1.0.0
