"""Names for players and clubs, made up so that none can be taken for a real one."""

import numpy as np

GIVEN_NAMES = {
    "men": """Anvil Barnacle Basalt Bobbin Cobalt Conker Crouton Dowel Easel Fathom Flagon Gasket
        Gherkin Grommet Gusset Haddock Ingot Jalapeño Kipper Lintel Mallet Nutmeg Obelisk Parsnip
        Pewter Piston Quoit Radish Rivet Rösti Sprocket Tandem Thimble Trowel Tuba Turnip Velcro
        Walrus Widget Zeppelin""",
    "women": """Abacus Açaí Almanac Banjo Bassoon Brioche Cello Chicory Comma Damson Doily Éclair
        Endive Fondue Gazebo Gondola Harpsichord Isobar Kazoo Kumquat Lantern Lentil Marimba
        Meringue Nebula Nougat Oboe Pagoda Paprika Piccolo Quasar Rhubarb Semolina Sonnet Tapioca
        Toboggan Ukulele Vellum Waffle Zither""",
}
STEMS = """Bamboozle Bibble Blunder Bumble Clatter Crinkle Crumpet Dawdle Dither Doodle Drizzle
    Fiddle Fizzle Flummox Fumble Giggle Gobble Grumble Hiccup Hubbub Jiggle Jumble Kerfuffle Mumble
    Muddle Nibble Noodle Pickle Puddle Quibble Ramble Rumpus Scribble Scuttle Sizzle Snooze Snorkel
    Splutter Squiggle Tickle Toddle Trundle Twiddle Waddle Whiffle Wiggle Wobble Wuzzle Yodel
    Zigzag"""
SURNAME_ENDINGS = """beam boot bracket button cap crank drum feather flap gust hatch hinge kettle
    ladle latch mitten moth plank pocket quill sock spanner spoon sprout strap thatch toast trumpet
    whisk whistle"""
TOWN_ENDINGS = """borough bridge bury by chester combe dale field ford gate ham haven holm mere
    minster mouth pool stead ton wick"""
CLUB_ENDINGS = "Albion Athletic City County Dynamo Rangers Rovers Town United Wanderers"


def player_names(count: int, population: str, rng: np.random.Generator) -> list[str]:
    """Distinct names, double-barrelled once the plain ones run out."""
    given = GIVEN_NAMES[population].split()
    surnames = _compounds(SURNAME_ENDINGS)
    plain = len(given) * len(surnames)
    names = []
    for number in rng.permutation(max(count, plain))[:count].tolist():
        lap, rest = divmod(number, plain)
        surname, first = divmod(rest, len(given))
        second_barrel = f"-{surnames[lap]}" if lap else ""
        names.append(f"{given[first]} {surnames[surname]}{second_barrel}")
    return names


def club_names(count: int, population: str, rng: np.random.Generator) -> list[str]:
    """Distinct names, a town a club until the towns run out."""
    towns = rng.permutation(_compounds(TOWN_ENDINGS)).tolist()
    endings = CLUB_ENDINGS.split()
    if count > len(towns) * len(endings):
        raise ValueError(f"there are names for at most {len(towns) * len(endings):,} clubs")
    section = " Women" if population == "women" else ""
    laps_and_towns = (divmod(club, len(towns)) for club in range(count))
    return [
        f"{towns[town]} {endings[(town + lap) % len(endings)]}{section}"
        for lap, town in laps_and_towns
    ]


def _compounds(endings: str) -> list[str]:
    return [stem + ending for stem in STEMS.split() for ending in endings.split()]
