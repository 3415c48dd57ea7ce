models:
  - name: data_issues
    description: A row a doubtful value, with its file and row. An issue never stops the build.
    columns:
      - name: source
        data_type: varchar
        description: '{{ doc("spotkick", "source") }}'
        constraints: [{type: not_null}]
      - name: source_file
        data_type: varchar
        description: '{{ doc("spotkick", "source_file") }}'
        constraints: [{type: not_null}]
      - name: source_row
        data_type: integer
        description: >-
          The row in a sheet, or the event's position in a match file. NULL if the issue is with the
          whole file.
      - name: issue
        data_type: varchar
        description: A short code for the kind of issue.
        constraints: [{type: not_null}]
      - name: detail
        data_type: varchar
        description: What was found, and what the build did about it.
        constraints: [{type: not_null}]
