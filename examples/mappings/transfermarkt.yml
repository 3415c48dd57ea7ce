# European penalties from 2012 to 2023, from Vollmer, Schoch and Brandes
# (github.com/schochastics/penalties_are_tough). `DateMatch` is a placeholder and is not read.
credit: "Data: Transfermarkt, collected by Vollmer, Schoch and Brandes (arXiv 2310.04797)."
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
  score_before: ScoreBefore
ignore: "*"
constants:
  population: men
# A match's goals and misses are listed apart. Shootout kicks ("Pens") keep their order, last.
kick_order: {PenaltyMinute: ascending}
values:
  keeper: {dummy_goalie: null}
  minute: {Pens: null}
  score_before: {"100:100": null, "-1:2": null}
  kick_type: {1st Extra Time: in_play, 2nd Extra Time: in_play}
  # With no dates, shared kicks are found by competition and season, so the names are the feeds'.
  competition:
    # National teams
    nat_teams/int-em: UEFA Euro
    nat_teams/int-nations-league: UEFA Nations League
    nat_teams/int-wm: FIFA World Cup
    # European cups
    int_cups/cl-uefa-champions-league: Champions League
    int_cups/el-europa-league: Europa League
    int_cups/ucol-uefa-europa-conference-league: Conference League
    int_cups/usc-uefa-super-cup: UEFA Super Cup
    # Leagues
    leagues/a1-bundesliga: Bundesliga (Austria)
    leagues/alb1-abissnet-superiore: Kategoria Superiore (Albania)
    leagues/and1-primera-divisio: Primera Divisió (Andorra)
    leagues/arm1-bardzragujn-khumb: Premier League (Armenia)
    leagues/az1-premyer-liqa: Premier League (Azerbaijan)
    leagues/be1-jupiler-pro-league: Pro League (Belgium)
    leagues/bos1-premijer-liga: Premier League (Bosnia and Herzegovina)
    leagues/bu1-efbet-liga: First League (Bulgaria)
    leagues/c1-super-league: Super League (Switzerland)
    leagues/dk1-superligaen: Superliga (Denmark)
    leagues/es1-laliga: La Liga
    leagues/est1-premium-liiga: Meistriliiga (Estonia)
    leagues/faro-betri-deildin: Premier League (Faroe Islands)
    leagues/fi1-veikkausliiga: Veikkausliiga (Finland)
    leagues/fr1-ligue-1: Ligue 1
    leagues/gb1-premier-league: Premier League
    leagues/ge1n-crystalbet-erovnuli-liga: Erovnuli Liga (Georgia)
    leagues/gi1-gibraltar-football-league: Gibraltar Football League
    leagues/gr1-super-league-1: Super League (Greece)
    leagues/ir1-sse-airtricity-league-premier-division: League of Ireland Premier Division
    leagues/is1-besta-deild: Besta deild (Iceland)
    leagues/isr1-ligat-haal: Premier League (Israel)
    leagues/it1-serie-a: Serie A
    leagues/kas1-premier-liga: Premier League (Kazakhstan)
    leagues/ko1-superliga-e-kosoves: Superliga (Kosovo)
    leagues/kr1-1-hnl: HNL (Croatia)
    leagues/l1-bundesliga: Bundesliga
    leagues/let1-virsliga: Virslīga (Latvia)
    leagues/li1-a-lyga: A Lyga (Lithuania)
    leagues/lux1-bgl-ligue: National Division (Luxembourg)
    leagues/mal1-premier-league: Premier League (Malta)
    leagues/maz1-prva-makedonska-fudbalska-liga: First League (North Macedonia)
    leagues/mne1-meridianbet-1-cfl: First League (Montenegro)
    leagues/mo1n-super-liga: Super Liga (Moldova)
    leagues/nir1-danske-bank-premiership: Premiership (Northern Ireland)
    leagues/nl1-eredivisie: Eredivisie
    leagues/no1-eliteserien: Eliteserien (Norway)
    leagues/pl1-pko-ekstraklasa: Ekstraklasa (Poland)
    leagues/po1-liga-portugal-bwin: Primeira Liga (Portugal)
    leagues/ro1-liga-1: Liga I (Romania)
    leagues/ru1-premier-liga: Premier League (Russia)
    leagues/sc1-scottish-premiership: Scottish Premiership
    leagues/se1-allsvenskan: Allsvenskan (Sweden)
    leagues/ser1-super-liga-srbije: SuperLiga (Serbia)
    leagues/sl1-prva-liga: PrvaLiga (Slovenia)
    leagues/slo1-fortuna-liga: First League (Slovakia)
    leagues/smr1-campionato-sammarinese: Campionato Sammarinese
    leagues/tr1-super-lig: Süper Lig (Turkey)
    leagues/ts1-fortuna-liga: First League (Czech Republic)
    leagues/ukr1-premier-liga: Premier League (Ukraine)
    leagues/ung1-nemzeti-bajnoksag: NB I (Hungary)
    leagues/wal1-cymru-premier: Cymru Premier (Wales)
    leagues/wer1-vysheyshaya-liga: Premier League (Belarus)
    leagues/zyp1-protathlima-cyta: First Division (Cyprus)
    # Domestic cups
    cups/albp-kupa-e-shqiperise: Albanian Cup
    cups/andp-copa-constitucio: Andorran Cup
    cups/arpo-armenian-independence-cup: Armenian Cup
    cups/aspk-azerbaycan-kuboku: Azerbaijan Cup
    cups/bihp-kup-bih: Bosnia and Herzegovina Cup
    cups/bulp-bulgarian-cup: Bulgarian Cup
    cups/ccb-beker-van-belgie: Belgian Cup
    cups/cdr-copa-del-rey: Copa del Rey
    cups/cgb-efl-cup: EFL Cup
    cups/cit-coppa-italia: Coppa Italia
    cups/cpo1-kypello-kyprou: Cypriot Cup
    cups/dfb-dfb-pokal: DFB-Pokal
    cups/dkp-sydbank-pokalen: Danish Cup
    cups/estp-eesti-karikas: Estonian Cup
    cups/fac-fa-cup: FA Cup
    cups/fapo-logmanssteypid: Faroe Islands Cup
    cups/fis-suomen-cup: Finnish Cup
    cups/frc-coupe-de-france: Coupe de France
    cups/gepo-david-kipiani-cup: Georgian Cup
    cups/girc-rock-cup: Rock Cup (Gibraltar)
    cups/grp-kypello-elladas: Greek Cup
    cups/irpo-fai-cup: FAI Cup
    cups/isp-mjolkurbikarinn: Icelandic Cup
    cups/ispo-gavia-hamedina: Israel State Cup
    cups/kazp-kubok-kazakhstana: Kazakhstan Cup
    cups/kop1-kupa-e-kosoves: Kosovar Cup
    cups/krc-hrvatski-nogometni-kup: Croatian Cup
    cups/letp-latvian-cup: Latvian Cup
    cups/liep-liechtensteiner-cup: Liechtenstein Cup
    cups/ltvp-lithuanian-cup: Lithuanian Cup
    cups/luxp-coupe-de-luxembourg: Luxembourg Cup
    cups/malc-maltese-fa-trophy: Maltese FA Trophy
    cups/mwp1-moldovan-cup: Moldovan Cup
    cups/nilc-jbe-league-cup: League Cup (Northern Ireland)
    cups/nlp-knvb-beker: KNVB Cup
    cups/nopo-nm-cup: Norwegian Cup
    cups/ofb-öfb-cup: Austrian Cup
    cups/popo-taça-de-portugal-placard: Taça de Portugal
    cups/popu-fortuna-polnischer-pokal: Polish Cup
    cups/romp-cupa-româniei: Romanian Cup
    cups/rup-russischer-pokal: Russian Cup
    cups/scc-schweizer-cup: Swiss Cup
    cups/sec-svenska-cupen: Swedish Cup
    cups/serp-kup-srbije: Serbian Cup
    cups/sfa-scottish-fa-cup: Scottish Cup
    cups/skc-slovnaft-cup: Slovak Cup
    cups/slp-pokal-slovenije: Slovenian Cup
    cups/smp1-coppa-titano: Coppa Titano (San Marino)
    cups/trp-türkiye-kupasi: Turkish Cup
    cups/tsp-mol-cup: Czech Cup
    cups/ukrp-ukrainischer-pokal: Ukrainian Cup
    cups/ungp-magyar-kupa: Hungarian Cup
    cups/wale-welsh-cup: Welsh Cup
    cups/wrpo-belarusian-cup: Belarusian Cup
