models:
  - name: base_whoscored__matches
    description: A row a match file, cut down to the squads and the events that are used.
  - name: base_whoscored__squad_lists
    description: A row a file of the squads that were announced for a competition.
  - name: stg_whoscored__players
    description: A row a player whom any file names, with what a squad list adds to that.
