models:
  - name: sql_functions
    description: >-
      A row a SQL function, with the statement that makes it. Building it also makes them in this
      schema, where a model can call them through `spotkick.sql_function`.
