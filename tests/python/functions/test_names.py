"""Names and teams as people type them, among the namesakes that make them hard."""

from datetime import date

import duckdb
import pytest
from support.made_up import SCHEMA, add_functions

NOW, LONG_AGO = date(2026, 1, 10), date(2018, 5, 13)
# An id, the names on record, kicks taken, and when he was last seen with each team.
PLAYERS = [
    ("cr7", ["Cristiano Ronaldo", "Cristiano Ronaldo dos Santos Aveiro"], 150, {}),
    ("r9", ["Ronaldo"], 2, {}),
    ("twice", ["André André"], 1, {}),
    ("onana", ["André Onana"], 40, {}),
    ("joao", ["João Pedro"], 1, {}),
    ("galvao", ["João Pedro Galvão"], 30, {}),
    ("santos", ["Caio Santos"], 1, {}),
    ("mo", ["Mohamed Salah"], 60, {"Liverpool FC": NOW}),
    ("ibrahim", ["Ibrahim Salah"], 2, {"Rennes": NOW}),
    ("vvd", ["Virgil van Dijk"], 3, {"Liverpool FC": NOW}),
    ("taa", ["Trent Alexander-Arnold"], 2, {"Liverpool FC": NOW}),
    ("curtis", ["Curtis Jones"], 0, {"Liverpool FC": NOW}),
    ("brad", ["Brad Jones"], 30, {"Liverpool FC": LONG_AGO}),
    ("lloyd", ["Lloyd Jones"], 9, {"Liverpool FC": None}),
    ("signing", ["Sam Owen"], 0, {"Liverpool FC": None}),  # listed in players.csv
    ("owen", ["Michael Owen"], 40, {"Liverpool FC": LONG_AGO}),
    ("gabriel", ["Gabriel Magalhães", "Gabriel"], 1, {"Arsenal": NOW}),
    ("jesus", ["Gabriel Jesus"], 20, {"Arsenal": NOW, "Manchester City": LONG_AGO}),
    ("paulista", ["Gabriel"], 3, {"Arsenal": LONG_AGO}),
    ("henry", ["Thierry Henry"], 30, {"Arsenal": LONG_AGO}),
    ("youth", ["Henry Lane"], 0, {"Arsenal": NOW}),
    ("jacob", ["Jacob Murphy"], 40, {"Newcastle United": NOW}),
    ("alex", ["Alex Murphy"], 0, {"Newcastle United": NOW}),
    ("son", ["Son Heung-Min"], 9, {"Tottenham Hotspur": NOW}),
    ("shin", ["Eui-son Shin"], 0, {}),
    ("vini", ["Vinícius Júnior"], 9, {"Real Madrid": NOW}),
    ("ramos", ["Sergio Ramos"], 30, {"Real Madrid": LONG_AGO}),
    ("dani", ["Dani Carvajal", "Daniel Carvajal Ramos"], 1, {"Real Madrid": NOW}),
    ("isco", ["Isco"], 4, {"Real Betis": NOW}),
    ("bruno", ["Bruno Fernandes"], 70, {"Manchester United": NOW}),
    ("bruno2", ["Bruno Fernandes"], 2, {}),
    ("rodri", ["Rodri"], 2, {"Manchester City": NOW}),
    ("rodri2", ["Rodri Sánchez"], 8, {}),
    ("gerd", ["Gerd Müller"], 60, {}),
    ("thomas", ["Thomas Müller"], 40, {}),
    ("name:men:paulinho@braga", ["Paulinho"], 5, {"Braga": NOW}),
    ("handle", ["Jo@Home"], 1, {}),
    ("reece", ["Reece James"], 3, {"England": NOW}),
    ("kane", ["Harry Kane"], 90, {"England": NOW}),
    # Far behind him one by one, though not together.
    *((f"kane{name}", [f"{name} Kane"], 9, {}) for name in ("Tony", "Lyndon", "David", "Chris")),
    # Far behind him one by one, but together likelier than he is.
    ("smith", ["Alan Smith"], 19, {}),
    *((f"smith{letter}", [f"{letter}ob Smith"], 2, {}) for letter in "BCDFGHJL"),
    ("w_james", ["Lauren James"], 3, {"England Women's": NOW}),
    ("w_kelly", ["Chloe Kelly"], 5, {"England Women's": NOW}),
    ("w_weir", ["Caroline Weir"], 5, {"Real Madrid W": NOW}),
]
OTHER_TEAM_NAMES = [("men", "Spurs", "Tottenham Hotspur"), ("men", "Atlético", "Braga")]


@pytest.fixture(scope="module")
def warehouse():
    with duckdb.connect() as connection:
        connection.execute(SCHEMA)
        players, aliases, kicks, squads = [], [], [], []
        for id_, (name, *others), n_kicks, teams in PLAYERS:
            population = "women" if id_.startswith("w_") else "men"
            players.append((population, id_, name, next(iter(teams), None), 2015, 2026))
            aliases += [(population, f"old:{id_}", id_, other) for other in others]
            kicks.append((population, id_, n_kicks))
            squads += [(population, team, id_, None, seen) for team, seen in teams.items()]
        columns = "population, player_id, player_name, last_team, first_year, last_year"
        for statement, rows in [
            (f"players ({columns}) values (?, ?, ?, ?, ?, ?)", players),
            ("player_aliases values (?, ?, ?, ?)", aliases),
            ("kicks (population, taker_id) select ?, ? from range(?)", kicks),
            ("squads values ($1, $2, $3, $4, $5, $3 = 'signing')", squads),
            ("team_names values (?, ?, ?)", OTHER_TEAM_NAMES),
        ]:
            connection.executemany(f"insert into {statement}", rows)
        connection.execute(
            "insert into team_names select distinct population, team, team from squads"
        )
        connection.execute("update players set nationality = 'South Korea' where player_id = 'son'")
        add_functions(connection)
        yield connection


def ids(warehouse, call, *arguments):
    return [
        id_ for (id_,) in warehouse.execute(f"select player_id from {call}", arguments).fetchall()
    ]


# Each list is one call, and so holds no player twice.
READINGS = [
    {
        "Salah": "mo",
        "Kane": "kane",
        "Bruno Fernandes": "bruno",
        "Rodri": "rodri",
        "Andre Andre": "twice",
        "Aveiro": "cr7",
        "van Dijk": "vvd",
        "Alexander-Arnold": "taa",
        "Son": "son",
        "Vini Jr": "vini",
        "T. Mueller": "thomas",
        "name:men:paulinho@braga": "name:men:paulinho@braga",
        "Jo@Home": "handle",
    },
    {"Ronaldo": "cr7", "VVD": "vvd", "Heungmin Son": "son", "Mo Salah": "mo", "I Salah": "ibrahim"},
    {
        "salah@LIVERPOOL": "mo",
        "Salah @ Rennes": "ibrahim",
        "Vandijk@Liverpool F.C.": "vvd",
        "Jones@Liverpool": "curtis",
        "Owen@Liverpool": "signing",
        "Brad Jones@Liverpool": "brad",
        "Gabriel@Arsenal": "gabriel",
        "Gabriel@Man City": "jesus",
        "Bruno@Man Utd": "bruno",
        "Son@Spurs": "son",
        "Paulinho@atletico": "name:men:paulinho@braga",
        "J. Murphy@Newcastle": "jacob",
        "old:dani@Real Madrid": "dani",
    },
    {"Salah@Rennes?": "ibrahim", "Salah@Arsenal?": "mo", "Kane@Our Lot?": "kane", "Isco@?": "isco"},
    {"Murphy@Newcastle": "alex", "Jacob Murphy@Newcastle": "jacob"},
    {"James@England": "reece", "Kane@England": "kane"},
    {"James@England": "w_james", "Kelly@England": "w_kelly"},
    {"James@England Women": "w_james"},
]


@pytest.mark.parametrize("readings", READINGS)
def test_names_are_read_as_people_mean_them(warehouse, readings):
    found = ids(warehouse, "player_records(?)", list(readings))
    assert dict(zip(readings, found, strict=True)) == readings


REFUSALS = {
    "Joao Pedro": r"ambiguous.*: João Pedro Galvão \(2015-2026, men; id galvao\), João Pedro",
    "Santos": '"Santos" is ambiguous.*santos.*cr7',
    "Smith": '"Smith" is ambiguous.*: Alan Smith',
    "Muller": '"Muller" is ambiguous.*gerd.*thomas',
    "Murphy@Newcastle": r"at Newcastle United.*: Jacob Murphy \(Newcastle United, 2015.*Alex",
    "Henry@Arsenal": '"Henry" is ambiguous at Arsenal',
    "Ramos@Real Madrid": '"Ramos" is ambiguous at Real Madrid',
    "James@England": '"James" is ambiguous at England.* men; id reece',
    "Kane@Arsenal": 'Nobody called "Kane" is on record with Arsenal. Elsewhere: Harry Kane',
    "Rodri@Manchester": r'"Manchester" is ambiguous: Manchester City \(men\), Manchester United',
    "Weir@Real": 'The team "Real" is ambiguous',
    "Salah@Liverpol": 'Unknown team "Liverpol"',
    "Jonez@Liverpool": 'Unknown player "Jonez". Did you mean Brad Jones',
    "vvd van": 'Unknown player "vvd van"',
    "Taa": 'Unknown player "Taa"',
    "Harr Kane": 'Unknown player "Harr Kane"',
    "K. Kane": 'Unknown player "K. Kane"',
}


@pytest.mark.parametrize(("given", "reason"), REFUSALS.items())
def test_a_doubtful_name_is_refused_with_its_candidates(warehouse, given, reason):
    with pytest.raises(duckdb.InvalidInputException, match=reason):
        ids(warehouse, "player_records([?])", given)


def test_find_player_lists_the_likeliest_first_and_takes_a_team(warehouse):
    assert ids(warehouse, "find_player('ronaldo')") == ["cr7", "r9"]
    at_liverpool = ["curtis", "brad", "lloyd"]
    assert ids(warehouse, "find_player('jones', team := 'liverpool')") == at_liverpool
    assert ids(warehouse, "find_player('Gabriel@arsenal')") == ["gabriel", "jesus", "paulista"]
    assert ids(warehouse, "find_player('jon@liverpool')") == at_liverpool
    assert ids(warehouse, "find_player('', team := 'Man City')") == ["rodri", "jesus"]
    with pytest.raises(duckdb.InvalidInputException, match='Unknown team "Liverpol"'):
        ids(warehouse, "find_player('jones', team := 'Liverpol')")
