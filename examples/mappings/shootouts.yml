# Shootouts of major tournaments (github.com/bbjohnson6810/penalty_shootouts).
credit: "Data: github.com/bbjohnson6810/penalty_shootouts."
columns:
  taker: attacker
  outcome: [goal, missed, saved]
  competition: tournament
  team: attacker_team
  opponent: gk_team
  home_or_away: [neutral_stadium, attacker_home]
values:
  home_or_away: {0 1: home, 0 0: away, 1 0: neutral, 0: null}
  outcome: {1 0 0: goal, 0 1 0: missed, 0 0 1: saved}
  competition:
    WC: FIFA World Cup
    EU: UEFA Euro
    CA: Copa América
    AC: Africa Cup of Nations
    GC: Gold Cup
    OG: Olympic Games
    CL: Champions League
    EL: Europa League
    LI: Copa Libertadores
    CWC: Club World Cup
constants:
  population: men
  kick_type: shootout
# The sheet lists one team's kicks and then the other's.
kick_order: {shot_order: ascending, take_first: descending}
