# From each source's rows to real kicks. A node is a row's number; the preferred source's are lowest.
models:
  - name: int_kick_traits
    description: A row for each row of a source, with what kicks are compared on.
  - name: int_same_competitions
    description: A row for each two competition names whose kicks show them to be one competition.
  - name: int_copied_rows
    description: A row for each row of a sheet and its counterpart in a copy of that sheet.
  - name: int_kick_twins
    description: A row for each two rows that could be one kick, best first.
  - name: int_kick_records
    description: A row for each row of a source, with the real kick it became.
  - name: int_kick_matches
    description: A row for each real kick whose match is known, with its place in that match.
  - name: int_distinct_kicks
    description: A row a real kick, with the richest fields of the sources that hold it.
  - name: int_distinct_on_pitch
    description: A row a player of the kicking side at a real kick.

unit_tests:
  - name: an_undated_row_merges_with_one_dated_kick_only
    description: >
      Two sources each hold one of a taker's two kicks, and an undated third holds both. Either
      undated row fits either kick, and two kicks must come out.
    model: int_kick_records
    given:
      - input: ref('int_kick_traits')
        format: csv
        rows: |
          node,source,source_file,source_row,match_date
          1,autumn,autumn,2,2020-10-01
          2,spring,spring,2,2021-03-01
          3,undated,undated,2,
          4,undated,undated,3,
      - input: ref('int_kick_twins')
        format: csv
        rows: |
          node_a,node_b,priority,is_dated_or_copied
          1,3,1,false
          2,3,2,false
          1,4,3,false
          2,4,4,false
    expect:
      rows:
        - {node: 1, kick_id: "autumn#2"}
        - {node: 2, kick_id: "spring#2"}
        - {node: 3, kick_id: "autumn#2"}
        - {node: 4, kick_id: "spring#2"}
