"""The posterior draws behind the odds, for the sums that SQL does not do."""

from dataclasses import dataclass
from types import SimpleNamespace as Row

import numpy as np
from numpy.typing import NDArray

from spotkick.pages.plan.published import Published
from spotkick.pages.plan.squads import Side, ids

# These stand in for anyone who plays and is not in the match file.
SPARE_TAKER, SPARE_KEEPER = "new:any other taker", "new:any other keeper"


@dataclass(frozen=True)
class Draws:
    """Of one side's kicks. The log-odds of a goal are the taker's plus the keeper's."""

    takers: dict[str, NDArray]
    keepers: dict[str, dict[int, NDArray]]  # by the round from which they hold

    def chances(self, taker: str, keeper: str, round_: int) -> NDArray:
        stage = max(first for first in self.keepers[keeper] if first <= round_)
        return 1 / (1 + np.exp(-self.takers[taker] - self.keepers[keeper][stage]))


def read_draws(published: Published, us: Side, them: Side, odds: Row) -> dict[str, Draws]:
    """By the side that kicks, at the standards that `odds` took."""
    gap = (odds.our_standard == "top_flight") - (odds.their_standard == "top_flight")
    found = {}
    for side, kicking, facing, sign in [("us", us, them, 1), ("them", them, us, -1)]:
        draws = found[side] = Draws({}, {})
        for row in published.call(
            "shootout_draws",
            [SPARE_TAKER, *ids(kicking.everyone)],
            [SPARE_KEEPER, *ids(facing.keepers)],
            population=odds.population,
            standard_gap=sign * gap,
        ):
            if row.role == "taker":
                draws.takers[row.player_id] = np.array(row.log_odds)
            else:
                draws.keepers.setdefault(row.player_id, {})[row.from_round] = np.array(row.log_odds)
    return found
