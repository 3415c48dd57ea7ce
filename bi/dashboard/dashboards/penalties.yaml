dashboard_title: Penalties
slug: penalties
published: true
# After its own Clear all, Superset 6.1 shows a value that is picked again, and does not apply it.
css: '[data-test=filter-bar__clear-button] { display: none !important; }'
position:
  DASHBOARD_VERSION_KEY: v2
  ROOT_ID: {type: ROOT, id: ROOT_ID, children: [GRID_ID]}
  GRID_ID:
    type: GRID
    id: GRID_ID
    parents: [ROOT_ID]
    children: [ROW-1, ROW-2, ROW-3, ROW-4, ROW-5, HEADER-1, ROW-6, ROW-7, ROW-8]
  ROW-1:
    type: ROW
    id: ROW-1
    parents: [ROOT_ID, GRID_ID]
    children: [CHART-who_qualifies, CHART-totals, MARKDOWN-clear]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-who_qualifies:
    type: CHART
    id: CHART-who_qualifies
    parents: [ROOT_ID, GRID_ID, ROW-1]
    children: []
    meta: {chartId: 1, uuid: 139141f8-dd2b-498b-b53d-16d82d932e87, width: 6, height: 22}
  CHART-totals:
    type: CHART
    id: CHART-totals
    parents: [ROOT_ID, GRID_ID, ROW-1]
    children: []
    meta: {chartId: 2, uuid: 16b30b40-4daa-450f-9197-5e3c960e0f40, width: 4, height: 22}
  MARKDOWN-clear:
    type: MARKDOWN
    id: MARKDOWN-clear
    parents: [ROOT_ID, GRID_ID, ROW-1]
    children: []
    meta: {code: '[Clear all filters](/superset/dashboard/penalties/)', width: 2, height: 22}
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
    meta: {chartId: 3, uuid: 7a277916-5c83-4f24-a9f0-c9472463a63e, width: 12, height: 88}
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
    meta: {chartId: 4, uuid: a1dc8c3b-9882-4506-9229-4af477394663, width: 6, height: 50}
  CHART-periods:
    type: CHART
    id: CHART-periods
    parents: [ROOT_ID, GRID_ID, ROW-3]
    children: []
    meta: {chartId: 5, uuid: df385848-1439-4da6-8c03-c4839b1d3e91, width: 6, height: 50}
  ROW-4:
    type: ROW
    id: ROW-4
    parents: [ROOT_ID, GRID_ID]
    children: [CHART-kick_types]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-kick_types:
    type: CHART
    id: CHART-kick_types
    parents: [ROOT_ID, GRID_ID, ROW-4]
    children: []
    meta: {chartId: 6, uuid: 5948e378-83f9-440f-9698-838f2bddd4ff, width: 12, height: 22}
  ROW-5:
    type: ROW
    id: ROW-5
    parents: [ROOT_ID, GRID_ID]
    children: [CHART-sources]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-sources:
    type: CHART
    id: CHART-sources
    parents: [ROOT_ID, GRID_ID, ROW-5]
    children: []
    meta: {chartId: 7, uuid: 94563a66-2867-47d5-9138-6a0fb9e040eb, width: 12, height: 62}
  HEADER-1:
    type: HEADER
    id: HEADER-1
    parents: [ROOT_ID, GRID_ID]
    children: []
    meta: {text: 'The whole population: no other filter applies below', headerSize: MEDIUM_HEADER,
      background: BACKGROUND_TRANSPARENT}
  ROW-6:
    type: ROW
    id: ROW-6
    parents: [ROOT_ID, GRID_ID]
    children: [CHART-questions]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-questions:
    type: CHART
    id: CHART-questions
    parents: [ROOT_ID, GRID_ID, ROW-6]
    children: []
    meta: {chartId: 8, uuid: 5837458a-8c43-4b8a-80ff-83471448ff21, width: 12, height: 88}
  ROW-7:
    type: ROW
    id: ROW-7
    parents: [ROOT_ID, GRID_ID]
    children: [CHART-competitions]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-competitions:
    type: CHART
    id: CHART-competitions
    parents: [ROOT_ID, GRID_ID, ROW-7]
    children: []
    meta: {chartId: 9, uuid: 84e01d42-5c2a-4641-8c24-8990b80384de, width: 12, height: 62}
  ROW-8:
    type: ROW
    id: ROW-8
    parents: [ROOT_ID, GRID_ID]
    children: [CHART-fits]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-fits:
    type: CHART
    id: CHART-fits
    parents: [ROOT_ID, GRID_ID, ROW-8]
    children: []
    meta: {chartId: 10, uuid: 80318697-12a7-5dd1-a11c-77a228f72931, width: 12, height: 58}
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
    targets: [{column: {name: population}, datasetUuid: 16d72754-d436-4e2c-a4c3-ce3a89019728}]
    controlValues: {multiSelect: false, creatable: false, sortAscending: true}
    defaultDataMask: {extraFormData: {}, filterState: {}, ownState: {}}
    cascadeParentIds: []
    scope: {rootPath: [ROOT_ID], excluded: []}
  - id: NATIVE_FILTER-ranking
    name: Ranking
    description: If empty, takers by goals.
    type: NATIVE_FILTER
    filterType: filter_select
    targets: [{column: {name: ranking}, datasetUuid: 16d72754-d436-4e2c-a4c3-ce3a89019728}]
    controlValues: {multiSelect: false, creatable: false, sortAscending: true}
    defaultDataMask: {extraFormData: {}, filterState: {}, ownState: {}}
    cascadeParentIds: [NATIVE_FILTER-population]
    scope: {rootPath: [ROOT_ID], excluded: []}
  - id: NATIVE_FILTER-players
    name: Players
    description: If empty, the active ones, or everyone once kicks are filtered.
    type: NATIVE_FILTER
    filterType: filter_select
    targets: [{column: {name: players}, datasetUuid: 16d72754-d436-4e2c-a4c3-ce3a89019728}]
    controlValues: {multiSelect: false, creatable: false, sortAscending: true}
    defaultDataMask: {extraFormData: {}, filterState: {}, ownState: {}}
    cascadeParentIds: []
    scope: {rootPath: [ROOT_ID], excluded: []}
  - id: NATIVE_FILTER-min_kicks
    name: Minimum kicks
    description: Of those that meet the filters below. If empty, 10, or fewer in small data.
    type: NATIVE_FILTER
    filterType: filter_select
    targets: [{column: {name: min_kicks}, datasetUuid: 16d72754-d436-4e2c-a4c3-ce3a89019728}]
    controlValues: {multiSelect: false, creatable: true, sortAscending: true}
    defaultDataMask: {extraFormData: {}, filterState: {}, ownState: {}}
    cascadeParentIds: []
    scope: {rootPath: [ROOT_ID], excluded: []}
  - id: NATIVE_FILTER-since
    name: Since
    description: Seasons that start in this year or later.
    type: NATIVE_FILTER
    filterType: filter_select
    targets: [{column: {name: since}, datasetUuid: 9fe4955b-b15a-4a10-acb0-8d7480f15eb0}]
    controlValues: {multiSelect: false, creatable: false, sortAscending: false}
    defaultDataMask: {extraFormData: {}, filterState: {}, ownState: {}}
    cascadeParentIds: [NATIVE_FILTER-population]
    adhoc_filters: [{clause: WHERE, expressionType: SQL, sqlExpression: since is not null}]
    scope: {rootPath: [ROOT_ID], excluded: []}
  - id: NATIVE_FILTER-until
    name: Until
    description: Seasons that start in this year or earlier.
    type: NATIVE_FILTER
    filterType: filter_select
    targets: [{column: {name: until}, datasetUuid: 9fe4955b-b15a-4a10-acb0-8d7480f15eb0}]
    controlValues: {multiSelect: false, creatable: false, sortAscending: false}
    defaultDataMask: {extraFormData: {}, filterState: {}, ownState: {}}
    cascadeParentIds: [NATIVE_FILTER-population]
    adhoc_filters: [{clause: WHERE, expressionType: SQL, sqlExpression: until is not null}]
    scope: {rootPath: [ROOT_ID], excluded: []}
  - id: NATIVE_FILTER-kick_type
    name: Kick type
    description: In play, in a shootout or in training.
    type: NATIVE_FILTER
    filterType: filter_select
    targets: [{column: {name: kick_type}, datasetUuid: 9fe4955b-b15a-4a10-acb0-8d7480f15eb0}]
    controlValues: {multiSelect: false, creatable: false, sortAscending: true}
    defaultDataMask: {extraFormData: {}, filterState: {}, ownState: {}}
    cascadeParentIds: [NATIVE_FILTER-population]
    scope: {rootPath: [ROOT_ID], excluded: []}
  - id: NATIVE_FILTER-competition
    name: Competition
    description: Where the kicks were taken or faced.
    type: NATIVE_FILTER
    filterType: filter_select
    targets: [{column: {name: competition}, datasetUuid: 9fe4955b-b15a-4a10-acb0-8d7480f15eb0}]
    controlValues: {multiSelect: false, creatable: false, sortAscending: true, searchAllOptions: true}
    defaultDataMask: {extraFormData: {}, filterState: {}, ownState: {}}
    cascadeParentIds: [NATIVE_FILTER-population]
    adhoc_filters: [{clause: WHERE, expressionType: SQL, sqlExpression: competition is not null}]
    scope: {rootPath: [ROOT_ID], excluded: []}
  - id: NATIVE_FILTER-team
    name: Team
    description: For whom the kicks were taken or faced.
    type: NATIVE_FILTER
    filterType: filter_select
    targets: [{column: {name: team}, datasetUuid: 9fe4955b-b15a-4a10-acb0-8d7480f15eb0}]
    controlValues: {multiSelect: false, creatable: false, sortAscending: true, searchAllOptions: true}
    defaultDataMask: {extraFormData: {}, filterState: {}, ownState: {}}
    cascadeParentIds: [NATIVE_FILTER-population, NATIVE_FILTER-competition]
    adhoc_filters: [{clause: WHERE, expressionType: SQL, sqlExpression: team is not null}]
    scope: {rootPath: [ROOT_ID], excluded: []}
  - id: NATIVE_FILTER-judged_on
    name: Judged on
    description: If empty, the kicks that meet the filters.
    type: NATIVE_FILTER
    filterType: filter_select
    targets: [{column: {name: judged_on}, datasetUuid: 16d72754-d436-4e2c-a4c3-ce3a89019728}]
    controlValues: {multiSelect: false, creatable: false, sortAscending: true}
    defaultDataMask: {extraFormData: {}, filterState: {}, ownState: {}}
    cascadeParentIds: []
    scope: {rootPath: [ROOT_ID], excluded: []}
uuid: c767c466-eca0-48ed-a411-396ccc9b1cb0
version: 1.0.0
