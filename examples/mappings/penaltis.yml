# La Liga 2020/21, in Spanish (github.com/asuncionjc/Datasets_lectures).
# Both directions are the taker's: right-footers favour Izquierda, and saves have the same word twice.
credit: "Data: github.com/asuncionjc/Datasets_lectures."
columns:
  taker: Jugador que lanza
  keeper: Portero
  outcome: [Falla/Anota, Para/No Para]
  date: [Día, Mes, Año]
  competition: Competición
  team: Equipo
  opponent: Equipo contrario
  foot: Pie
  shot_zone: Dirección
  shot_height: Altura
  dive_zone: Portero lanza
  note: Otros
values:
  outcome: {Anota No Para: goal, Falla Para: saved, Falla No Para: missed}
  competition: {Liga: La Liga}
  foot: {Izquierdo: left, Derecho: right}
  shot_zone: &sides {Izquierda: left, Centro: centre, Derecha: right}
  dive_zone: *sides
  shot_height: {Bajo: low, Medio: middle, Alto: high}
constants:
  season: 2020/21
  population: men
  kick_type: in_play
