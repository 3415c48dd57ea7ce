# The "Shots" table of an FBref match report, saved as CSV. It names no keeper, match or date, so
# add those columns, or give each match's file its own `constants`.
credit: "Data: Opta, through FBref.com."
keep: {column B: "*(pen)"}
columns:
  taker: column B  # two more columns are headed Player
  minute: Minute
  team: Squad
  outcome: Outcome
  foot: Body Part
ignore: "*"
