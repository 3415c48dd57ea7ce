seeds:
  - name: opta_formations
    description: >
      Opta's formations by number, each with the position of slots 1 to 11 as WhoScored labels it.
      In a formation that is not listed, a starter has only his broad role.
    config:
      column_types: {shape: varchar}
