# European penalties from 2012 to 2023, from Vollmer, Schoch and Brandes
# (github.com/schochastics/penalties_are_tough). `DateMatch` is a placeholder and is not read.
columns:
  taker: player_name
  keeper: goalie_name
  outcome: EventTypeName
  competition: TournamentName
  season: CompetitionName  # ends in the season: leagues/l1-bundesliga/2012-13.csv
  match: fcompMatchID
  team: PenaltyTakerTeamName
  opponent: GoalkeeperTeam
  kick_type: TypePhaseName
  minute: PenaltyMinute
values:
  keeper: {dummy_goalie: null}
  minute: {Pens: null}
  kick_type: {1st Extra Time: in_play, 2nd Extra Time: in_play}
  # With no dates, shared kicks are found by competition and season.
  competition:
    leagues/l1-bundesliga: Bundesliga
    leagues/gb1-premier-league: Premier League
    leagues/es1-laliga: La Liga
    leagues/it1-serie-a: Serie A
    leagues/fr1-ligue-1: Ligue 1
    int_cups/cl-uefa-champions-league: Champions League
    int_cups/el-europa-league: Europa League
    nat_teams/int-wm: FIFA World Cup
    nat_teams/int-em: UEFA Euro
constants:
  population: men
# A match's goals and misses are listed apart. Shootout kicks ("Pens") keep their order, last.
kick_order: {PenaltyMinute: ascending}
