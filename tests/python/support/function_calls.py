"""Arguments with which each SQL function answers on the demo."""

import yaml

from support.dbt import PROJECT

US, THEM = map(yaml.safe_load((PROJECT / "examples/match.yml").read_text()).get, ("us", "them"))
OURS, THEIRS = US["players"], [*THEM["players"][1:-1], "new:Sam Lee"]
TAKER, OUR_KEEPER, THEIR_KEEPER = repr(OURS[0]), repr(US["keeper"]), repr(THEM["keeper"])
SIDES = f"{OURS}, {OUR_KEEPER}, {THEIRS}, {THEIR_KEEPER}"
ARGUMENTS = {
    "aim_advice": THEIR_KEEPER,
    "compare_keepers": f"{OUR_KEEPER}, {THEIR_KEEPER}",
    "compare_takers": f"{TAKER}, {THEIRS[0]!r}",
    "dive_calls": f"{THEIRS}",
    "draft_squads": f"{[US['name'], THEM['name']]}",
    "find_player": "'parsnip'",
    "how_good": "4, 4",
    "leaderboard": f"min_kicks := 2, team := {US['name']!r}",
    "likely_takers": f"{OURS}",
    "matchup": f"'{OURS[0]}@{US['name']}', {THEIR_KEEPER}, kick_type := 'shootout'",
    "next_placement": "5, 1, 0",
    "player_kicks": f"[{TAKER}, {THEIR_KEEPER}]",
    "player_records": f"{THEIRS}",
    "read_names": f"{[*THEIRS, 'Parsnup']}",
    "shootout_draws": f"[{TAKER}], [{THEIR_KEEPER}]",
    "shootout_odds": f"{SIDES}, our_kicks := 1",
    "shootout_odds_from_chances": "[0.75, 0.8], [0.72]",
    "shootout_order": f"{OURS}, {OUR_KEEPER}, {THEIR_KEEPER}",
    "shootout_swaps": f"{SIDES}, bench := {US['bench'][:2]}",
    "who_steps_up": f"{OURS}",
}
