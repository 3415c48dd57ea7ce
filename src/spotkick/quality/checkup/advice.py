"""Each kind of row in `data_issues`, in plain words, and what to do about it."""

from typing import NamedTuple


class Advice(NamedTuple):
    what: str
    # None where the issue's own detail says it.
    remedy: str | None = None


_FIX_THE_CELL = "Correct the cell."
_FETCH_AGAIN = "Fetch the feed again."

ADVICE = {
    "assumed_encoding": Advice("Text not in Unicode"),
    "bad_date": Advice("Dates not understood", _FIX_THE_CELL),
    "bad_number": Advice("Numbers not understood", _FIX_THE_CELL),
    "date_outside_season": Advice("Dates far from their season", "Correct the date or the season."),
    "dive_is_a_guess": Advice("Dives given as right or wrong"),
    "future_date": Advice("Dates in the future", "Correct the date."),
    "guess_against_zones": Advice(
        "Guesses that contradict their zones", "Correct the guess, the dive or the shot's side."
    ),
    "height_against_coordinates": Advice(
        "Heights that contradict their coordinates", "Correct the height or z_m."
    ),
    "impossible_shootout": Advice(
        "Shootouts that break the rules", "Check the rows' order, or set `kick_order`."
    ),
    "lineup_size": Advice("Lineups of an impossible size", "List 7 to 11 players."),
    "match_not_listed": Advice("Kicks whose match is not in the feed's list", _FETCH_AGAIN),
    "match_without_data": Advice("Empty match files", "Save the match again, or remove the file."),
    "match_without_names": Advice("Matches whose players have no names"),
    "new_player": Advice("Listed players with no record", "If one is not new, check the name."),
    "no_kicks": Advice("Sheets with no kicks", "Remove the sheet if it is not needed."),
    "no_outcome": Advice("Empty outcomes", "Fill the cell in."),
    "not_a_kick": Advice("Rows skipped", "If one is a kick, give its taker and outcome."),
    "one_id_two_names": Advice("Ids that go with two names", "Give each player an id of his own."),
    "on_target_outside_frame": Advice(
        "Goals or saves outside the frame", "Check the coordinates and their units."
    ),
    "partial_shootout": Advice(
        "Unfinished shootouts", "Their kicks count; add the rest for shootout figures."
    ),
    "placeholder_dates": Advice("Dates that stand for a year", "Give real dates if you have them."),
    "player_not_listed": Advice("Kicks whose player is not in the feed's list", _FETCH_AGAIN),
    "possible_shootout": Advice("Kicks that may be a shootout"),
    "possible_training": Advice("Sheets that may be training logs"),
    "repeated_match_file": Advice("Matches saved twice", "Remove the spare file."),
    "repeated_row": Advice("Rows that repeat another"),
    "shootout_without_match": Advice(
        "Shootout kicks with no match", "Give a `match`, or the date and both teams."
    ),
    "short_row": Advice("Rows that end early", "Check that no cell has slipped."),
    "sources_disagree": Advice("Kicks on which sources disagree", "Correct the one that is wrong."),
    "taker_is_keeper": Advice("Takers who face themselves", "Correct one of the names."),
    "taker_not_on_pitch": Advice("Takers not in the lineup", "Correct the name or the lineup."),
    "team_not_in_match": Advice("Teams that are neither at home nor away", "Correct the name."),
    "unknown_source": Advice("Sources named but not found", "Correct the name, or remove it."),
    "unknown_word": Advice("Words not understood", "Correct it, or map it under `values`."),
    "unmarked_shootout": Advice("Kicks taken to be a shootout"),
    "unmarked_training": Advice("Sheets taken to be training logs"),
    "unread_column": Advice("Columns not read"),
    "unread_cue": Advice("Cues with too many values"),
    "unread_worksheet": Advice("Worksheets not read", "If one holds kicks, map its `columns`."),
    "unused_value": Advice("Mapped words that match no cell", "Correct or remove the entry."),
    "zone_against_coordinates": Advice(
        "Zones that contradict their coordinates", "Correct the zone or the sign of x_m."
    ),
}
