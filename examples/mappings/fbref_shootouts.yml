# The events of FBref's match reports, as worldfootballR's `fb_match_summary` gives them.
# Of penalties in play it has only the goals, so they are left out.
credit: "Data: FBref.com, through worldfootballR."
keep: {Event_Type: Penalty Shootout}
columns:
  taker: Event_Players
  running_score: Score_Progression
  competition: League
  match: Game_URL
kick_order: {Penalty_Number: ascending}
ignore: "*"
