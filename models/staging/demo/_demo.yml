models:
  - name: stg_demo__kicks
    description: A row a simulated kick. Empty unless the build has no input at all.
  - name: stg_demo__on_pitch
    description: A row a simulated player of the kicking side on the pitch at a kick.
