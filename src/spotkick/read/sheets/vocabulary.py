"""The columns of a sheet, and the headings and words that need no mapping file."""


def _phrases(text: str) -> tuple[str, ...]:
    return tuple(text.split(", "))


def _meanings(**phrases_by_meaning: str) -> dict[str, str]:
    return {
        phrase: meaning
        for meaning, phrases in phrases_by_meaning.items()
        for phrase in (meaning, meaning.replace("_", " "), *_phrases(phrases))
    }


# Each with the column that will do in its place.
REQUIRED = {"taker": "taker_id", "outcome": "running_score"}
FLAGS = ("taker_waits", "keeper_went_early", "keeper_guessed_right")
DETAILS = (
    *("shot_height", "run_up", *FLAGS, "video_url", "note", "position", "nationality"),
    *("home_or_away", "score_difference"),
)
# These only serve to fill in other columns.
CLUES = ("home_team", "away_team", "score_before", "running_score", "period", "us_or_them")
COLUMNS = (
    *REQUIRED,
    *_phrases(
        "keeper, date, season, competition, population, match, team, opponent, kick_type, foot, "
        "shot_zone, dive_zone, x_m, z_m, taker_id, keeper_id, minute, on_pitch, own_keeper"
    ),
    *DETAILS,
    *CLUES,
)

# Headings that can mean one thing only, and are read without being asked.
SYNONYMS = {
    "keeper": _phrases(
        "goalkeeper, goalie, gk, keeper name, goalkeeper name, goalie name, gk name"
    ),
    "date": _phrases("match date, game date, date day month year"),
    "match": _phrases("match id, game id"),
    "competition": _phrases("league name"),
    "season": _phrases("league season"),
    "team": _phrases("taker's team"),
    "opponent": _phrases("opposition, opposing team, keeper's team"),
    "us_or_them": _phrases("taken by us or them"),
    "kick_type": _phrases("kick type in play or shootout"),
    "shot_zone": _phrases("shot side as the taker sees it"),
    "dive_zone": _phrases("dive side as the taker sees it"),
    "home_team": _phrases("home team name"),
    "away_team": _phrases("away team name"),
    "keeper_id": _phrases("goalkeeper id, gk id"),
    "population": _phrases("gender, sex"),
    "run_up": _phrases("run up style, run up type"),
    "taker_waits": _phrases("waits for keeper, waited for keeper, taker waited, keeper dependent"),
    "keeper_went_early": _phrases("keeper early, keeper moved early, keeper dived early, gk early"),
    "keeper_guessed_right": _phrases("guessed right, gk guessed right, guessed correctly"),
    "video_url": _phrases("video link, clip url, clip link"),
    "note": _phrases("notes, comment, comments, remarks"),
    "position": _phrases("taker position, kicker position, player position, playing position"),
    "nationality": _phrases("taker nationality, kicker nationality, player nationality"),
}

# Headings that are read if the cells under them bear it out: `Height` may be the keeper's.
BORNE_OUT = {
    "taker": _phrases(
        "taker name, penalty taker, kicker, kicker name, shooter, shooter name, player, player name"
    ),
    "outcome": _phrases("scored, converted, is goal, goal, result, status"),
    "shot_zone": _phrases("shot side, shot direction, kick direction, side"),
    "shot_height": _phrases("height, kick height, ball height"),
    "taker_waits": _phrases("waits, waited, wait, watches keeper"),
    "keeper_went_early": _phrases("went early, moved early, dived early, early dive, early"),
    "keeper_guessed_right": _phrases("right way, correct side, correct guess, correct dive"),
    "video_url": _phrases("video, clip"),
    "position": _phrases("position, pos, role"),
    "home_or_away": _phrases("h a, home away, is home, venue, side"),
    "period": _phrases("period, half, period id, match period"),
}

# Headings that are only ever suggested, best first, with any "pen", "shot" or "name" around them.
HINTS = {
    "taker": _phrases("attacker, name, schütze, lanzador, jugador, tireur"),
    "outcome": _phrases("ergebnis, resultado"),
    "keeper": _phrases("opp gk, torwart, torhüter, portero, gardien"),
    "date": _phrases("datum, fecha"),
    "season": _phrases("saison, temporada"),
    "competition": _phrases("league, tournament, competición"),
    "match": _phrases("game, fixture"),
    "team": _phrases("taker team, squad, equipo"),
    "kick_type": _phrases("type, phase"),
    "foot": _phrases("kicking foot, footedness, body part, type, pie"),
    "shot_zone": _phrases("direction, placement"),
    "dive_zone": _phrases("dive, dive direction, keeper direction, keeper dive, dive side"),
    "minute": _phrases("min"),
    "taker_id": _phrases("player id, kicker id, shooter id"),
}

_SIDES = _meanings(left="l", right="r", centre="c, m, center, central, middle, mid")
_HEIGHTS = _meanings(
    low="bottom, lower, down, ground, along the ground",
    middle="mid, medium, mid height, half height",
    high="top, upper, up",
)
# "Top left", "left low" and "bottom right corner", each with its side and its height.
_PLACES = {
    phrase + corner: (_SIDES[side], _HEIGHTS[height])
    for side in _phrases("left, right, centre, center, middle")
    for height in _phrases("top, high, upper, middle, mid, bottom, low, lower")
    for phrase in (f"{height} {side}", f"{side} {height}")
    for corner in ("", " corner")
}
_ZONES = _SIDES | {phrase: side for phrase, (side, _) in _PLACES.items()}
ZONE_HEIGHTS = {phrase: height for phrase, (_, height) in _PLACES.items()}

YES_OR_NO = _meanings(yes="y, true, 1, ✓, ✔, ✅", no="n, false, 0, ✗, ✘, ❌")
WRONG_WAY = _phrases("wrong, wrong way, wrong side, incorrect")
_SHOOTOUT = "shoot out, penalty shootout, so, pso, pens"
_IN_PLAY = "first half, second half, 1st half, 2nd half, extra time"

WORDS = {
    "outcome": _meanings(
        goal="scored, score, scores, converted, success, g, 1, y, yes, true, ✓, ✔, ✅",
        saved="save, stopped, keeper save, saved to post, saved shot, attempt saved",
        post="bar, crossbar, woodwork, frame, hit post, hit the post, hit bar, hit the bar, "
        "shot on post",
        off_target="wide, over, high, off, off t, over the bar, missed target, wayward, "
        "saved off target, saved off t, missed shot, missed shots",
        missed="miss, no goal, not scored, fail, failed, 0, n, no, false, ✗, ✘, ❌",
        retaken="retake, re taken, retook",
    ),
    "foot": _meanings(
        left="l, lf, left foot, left footed, lefty", right="r, rf, right foot, right footed, righty"
    ),
    "shot_zone": _ZONES,
    "dive_zone": _ZONES | _meanings(centre="stay, stayed, stand, stood, standing, no dive"),
    "shot_height": _HEIGHTS | {"centre": "middle", "center": "middle"},
    "taker_waits": YES_OR_NO | _meanings(yes="waits, waited, dependent", no="independent"),
    "keeper_went_early": YES_OR_NO | _meanings(yes="early", no="late, waited"),
    "keeper_guessed_right": YES_OR_NO
    | _meanings(yes="right, right way, correct, correct side", no=", ".join(WRONG_WAY)),
    "home_or_away": _meanings(home="h, true, yes, y, 1", away="a, false, no, 0", neutral="n"),
    "us_or_them": _meanings(us="we, ours, for", them="they, theirs, against, opponent"),
    "period": _meanings(
        in_play=f"1, 2, 3, 4, 1st, 2nd, 1h, 2h, h1, h2, et, e1, e2, et1, et2, {_IN_PLAY}, "
        "first period of extra time, second period of extra time, first half extra, "
        "second half extra",
        shootout=f"5, p, penalties, {_SHOOTOUT}",
    ),
    "kick_type": _meanings(
        in_play="in game, game, match, match penalty, regular, regular time, normal, "
        f"normal time, regulation, open play, {_IN_PLAY}",
        shootout=_SHOOTOUT,
        training="practice, train",
    ),
    "position": _meanings(
        goalkeeper="g, gk, gkp, keeper, goalie",
        defender="d, df, def, defence, defense, back, cb, lcb, rcb, dc, dl, dr, lb, rb, fb, wb, "
        "lwb, rwb, dml, dmr, sw, sweeper, centre back, center back, centre half, central defender, "
        "full back, wing back, left back, right back, left wing back, right wing back, "
        "left centre back, right centre back, left center back, right center back",
        midfielder="m, mf, md, mid, midfield, cm, lcm, rcm, mc, dm, cdm, dmc, am, cam, amc, lm, "
        "rm, ml, mr, "
        + ", ".join(
            f"{side} {depth} {line}"
            for side in ("", "left", "right", "centre", "center", "central", "wide")
            for depth in ("", "defensive", "holding", "attacking", "centre", "center", "central")
            for line in ("midfield", "midfielder")
        ),
        forward="f, fw, fwd, att, attack, attacker, st, cf, ss, w, lw, rw, aml, amr, fwl, fwr, "
        "striker, second striker, secondary striker, centre forward, center forward, wing, winger, "
        "left wing, right wing, left winger, right winger, left center forward, "
        "right center forward, inside forward, wide forward",
    ),
    "population": _meanings(
        men="m, male, man, mens, men's, men’s",  # noqa: RUF001
        women="w, f, female, woman, womens, women's, women’s",  # noqa: RUF001
    ),
}

# Case matters: Na and Nan are names.
EMPTY_MARKS = frozenset(
    _phrases("NA, N/A, n/a, #N/A, NaN, nan, NaT, NULL, null, -, \u2013, \u2014")
)
NOBODY = frozenset(_phrases("none, nobody, unknown, unknown player, unk, tbc, tbd, ?, ??, ???"))
_TOTALS = frozenset(_phrases("total, totals, grand total, subtotal, sum, average"))

# How tables of all shots tell penalties from the rest.
PENALTY = _phrases("penalty, pen, pk, penalty kick, penalti, penal, elfmeter, rigore")
PENALTY_FLAGS = (*PENALTY, *_phrases("is penalty, is pen"))
OTHER_PLAY = _phrases(
    "open play, regular, regular play, assisted, fast break, counter, counter attack, corner, "
    "from corner, set piece, throw in set piece, free kick, direct free kick, own goal"
)
OTHER_EVENTS = _phrases(
    "pass, tackle, clearance, aerial, take on, interception, duel, carry, ball recovery, "
    "substitute, substitution, card, yellow card, red card, penalty faced"
)
HEADERS = _phrases("head, header, headed")
BODY_PARTS = _phrases("foot, body part, shot body part, shot body part name, shot type")
BLOCKED = _phrases("blocked, block, blocked shot, own goal")

# The columns of players.csv beside `player`, each with its other headings.
PLAYER_FACTS = {
    "name": _phrases("display name"),
    "foot": _phrases("preferred foot, strong foot, dominant foot, footedness"),
    "position": _phrases("pos"),
    "nationality": _phrases("nation, country"),
    "birth_year": _phrases("year of birth, yob, born"),
    "birth_date": _phrases("date of birth, dob, birthday"),
    "team": _phrases("club"),
    "shirt": _phrases("shirt number, shirt no, squad number, jersey, jersey number"),
    "population": SYNONYMS["population"],
}
BOTH_FEET = _phrases("both, b, both feet, either, two footed, both footed")


def says_total(cell: str) -> bool:
    return cell.strip(" :").casefold() in _TOTALS
