models:
  - name: int_checked_rows
    description: What the gate's expectations run on. A row for each staged row, with a few flags.
  - name: int_doubtful_records
    description: A row a contradiction within one source's record of a kick.
  - name: int_overruled_labels
    description: A row a zone, height or guess that the coordinates or zones of its kick contradict.
  - name: int_populations
    description: A row a population, with its kicks and how many of them count.
  - name: int_notices
    description: >
      A row a line of the build's log, on what was assumed or left out. There are a few, however
      many sources there are.
  - name: int_totals
    description: >
      A row a total, counted at two stages. It is a model so that the test of it has one parent,
      and a build of part of the project does not pick the test up.
  - name: int_merge_issues
    description: A row a cell on which two sources of a kick disagree, or a row that repeats another.
