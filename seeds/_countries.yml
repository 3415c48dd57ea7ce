seeds:
  - name: countries
    description: >
      A row a usual name of a national side or nationality, with one English name for the country.
      It holds FIFA's members, former ones, and other sides that play in a confederation. Names are
      compared without case, accents or punctuation. Monaco is left out, since it is a club.

  - name: country_codes
    description: >
      FIFA's three letters for each of its members. They are read only as nationalities: as a team,
      POR may be Porto.
