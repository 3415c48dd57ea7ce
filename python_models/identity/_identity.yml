models:
  - name: identities
    description: >
      What spotkick.identity found. Each column, such as `teams` or `links`, is a table of its
      own, as structs. The macro `identified` reads one.
