models:
  - name: int_build_facts
    description: Counts, settings, issues and rankings, of this build and of the last published file.
