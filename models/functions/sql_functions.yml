models:
  - name: sql_functions
    description: >-
      The statements that make the SQL functions and their steps. Building it also makes them in this
      schema, where a model can call them through `spotkick.sql_function`.
