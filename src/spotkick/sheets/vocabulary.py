"""The columns of a sheet, and the headings and words that need no mapping file."""


def _phrases(text: str) -> tuple[str, ...]:
    return tuple(text.split(", "))


def _meanings(**phrases_by_meaning: str) -> dict[str, str]:
    return {
        phrase: meaning
        for meaning, phrases in phrases_by_meaning.items()
        for phrase in (meaning, meaning.replace("_", " "), *_phrases(phrases))
    }


def _side(side: str) -> str:
    heights = _phrases("top, high, upper, bottom, low, lower")
    return ", ".join(f"{height} {side}, {side} {height}" for height in heights)


REQUIRED = ("taker", "outcome")
COLUMNS = (
    *REQUIRED,
    *_phrases(
        "keeper, date, season, competition, population, match, team, opponent, kick_type, foot, "
        "shot_zone, dive_zone, x_m, z_m, taker_id, keeper_id, minute, on_pitch, own_keeper, "
        "shot_height, run_up, taker_waits, keeper_went_early, keeper_guessed_right, video_url, note"
    ),
)
FLAGS = ("taker_waits", "keeper_went_early", "keeper_guessed_right")

# Headings that can mean one thing only, and are read without being asked.
SYNONYMS = {
    "keeper": _phrases("goalkeeper, goalie, gk, keeper name, goalkeeper name, goalie name"),
    "date": _phrases("match date, game date"),
    "match": _phrases("match id, game id"),
    "opponent": _phrases("opposition, opposing team"),
    "keeper_id": _phrases("goalkeeper id, gk id"),
    "population": _phrases("gender, sex"),
}

# Headings that are only ever suggested, best first: `Result` may be the final score, and
# `Direction` may be seen from either end.
HINTS = {
    "taker": _phrases(
        "taker name, penalty taker, kicker, kicker name, shooter, player name, player, attacker, "
        "name, schütze, lanzador, jugador, tireur"
    ),
    "outcome": _phrases("result, scored, goal, is goal, converted, ergebnis, resultado"),
    "keeper": _phrases("opp gk, torwart, torhüter, portero, gardien"),
    "date": _phrases("datum, fecha"),
    "season": _phrases("season id, saison, temporada"),
    "competition": _phrases("league, tournament, competition name, competición"),
    "match": _phrases("game, fixture"),
    "team": _phrases("club, taker team, equipo"),
    "kick_type": _phrases("type, penalty type, phase, shootout"),
    "foot": _phrases("kicking foot, footedness, pie"),
    "shot_zone": _phrases("shot direction, kick direction, shot side, direction, placement"),
    "dive_zone": _phrases("dive, dive direction, keeper direction, keeper dive, dive side"),
    "minute": _phrases("min"),
}

_ZONES = _meanings(
    left=f"l, {_side('left')}",
    right=f"r, {_side('right')}",
    centre=f"c, m, center, central, middle, mid, {_side('centre')}, {_side('center')}",
)

WORDS = {
    "outcome": _meanings(
        goal="scored, score, scores, converted, success, g, 1, y, yes, true, ✓, ✔, ✅",
        saved="save, stopped, keeper save, saved to post",
        post="bar, crossbar, woodwork, frame, hit post, hit the post, hit bar, hit the bar",
        off_target="wide, over, high, off, off t, over the bar, missed target",
        missed="miss, no goal, not scored, fail, failed, 0, n, no, false, ✗, ✘, ❌",
    ),
    "foot": _meanings(
        left="l, lf, left foot, left footed, lefty", right="r, rf, right foot, right footed, righty"
    ),
    "shot_zone": _ZONES,
    "dive_zone": _ZONES | _meanings(centre="stay, stayed, stand, stood, standing, no dive"),
    "shot_height": _meanings(low="bottom", middle="mid", high="top"),
    **dict.fromkeys(FLAGS, _meanings(yes="y, true, 1", no="n, false, 0")),
    "kick_type": _meanings(
        in_play="inplay, in game, ingame, game, match, regular, regular time, normal, "
        "normal time, regulation, open play, first half, second half, extra time",
        shootout="shoot out, penalty shootout, penalty shoot out, so, pso, pens",
        training="practice, train",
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
NOBODY = frozenset(_phrases("none, unknown, unk, tbc, tbd, ?, ??, ???"))
TOTALS = frozenset(_phrases("total, totals, grand total, subtotal, sum, average"))
