"""Made-up inputs for each model: enough to compile it while the real ones are still being read."""

import pandas as pd

from spotkick.bayes.models.choice import MERIT, ORDER
from spotkick.bayes.models.dive import STOPS

KICK = {"taker_id": "a", "keeper_id": "b", "kick_type": "in_play", "success": True}
COUNTS = {
    **KICK,
    **{"source": "a", "is_reference": True, "foot": "left"},
    **dict.fromkeys(("dominant", "non_dominant", "centre", "raised", "low"), 1),
}
CANDIDATE = {
    **{"choice": 1, "player_id": "a", "slot": "in_play", "is_taker": True},
    **dict.fromkeys(("is_keeper", "is_shootout", "n_opportunities", "n_taken"), 1),
    **{term.removesuffix("_term"): 0 for term in (*MERIT, *ORDER)},
}
CIRCUMSTANCES = {
    **dict.fromkeys(("taker_id", "keeper_id", "shootout_keeper_id", "shootout_side"), "a"),
    **{"collection": "a", "success": True, "trend": 1.0},
}
ROWS: dict[str, dict[str, list]] = {
    "conversion": {"kicks": [KICK]},
    "training": {"kicks": [{**KICK, "squad": "a", "day": 1}]},
    "wrong_way": {"kicks": [KICK]},
    "circumstances": {"kicks": [CIRCUMSTANCES]},
    "selection": {"kicks": [KICK], "opportunities": [CANDIDATE]},
    "choice": {"candidates": [CANDIDATE]},
    **{name: {"counts": [COUNTS]} for name in ("placement", "placement_by_taker", "height")},
    "post_shot": {"shots": [{"foot": "left", "x_m": 1, "z_m": 1, "is_goal": True}], "points": []},
    "dive": {
        "stops": [{"parameter": case, "n_kicks": 1, "n_stopped": 1} for case in STOPS],
        "dives": [COUNTS],
        "aims": [{"kick_type": "in_play", "placement": "centre", "n_kicks": 1, "n_goals": 1}],
    },
}


def example_of(model: str) -> dict[str, pd.DataFrame]:
    return {name: pd.DataFrame(rows) for name, rows in ROWS[model].items()}
