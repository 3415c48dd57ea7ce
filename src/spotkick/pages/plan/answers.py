"""Puts a match's questions to the published file."""

import json
from datetime import date
from types import SimpleNamespace as Row
from typing import Any

from spotkick.pages.plan.match_file import Match
from spotkick.pages.plan.records import read_records
from spotkick.pages.plan.scores import endings, scoring_chances
from spotkick.pages.plan.squads import Side, identify, ids
from spotkick.pages.plan.wording import EITHER
from spotkick.pages.shell.published import Published

FEET = ("right", "left")
# These stand in for anyone who plays and is not in the match file.
SPARES = {"taker": "new:any other taker", "keeper": "new:any other keeper"}


class Plan:
    """Rows keep the column names of the SQL functions that gave them. Keys are players' ids.

    All but `draws` is the plan as data, which docs/match-plan.md describes.
    """

    def __init__(self, match: Match, published: Published, today: date) -> None:
        self.us, self.them = identify(match, published.of(match.population), match.date or today)
        self.title = match.title or f"{self.us.name} v {self.them.name}"
        self.match_date, self.competition, self.made_on = match.date, match.competition, today
        self.population: str = self.us.keeper.population
        self.asks_for_selection = match.model == "selection"
        published = published.of(self.population)
        self._read_background(published)
        self._read_players(published)
        self._read_calls(published)
        standards = _standards(self.us, self.them, published)
        self._read_orders(published, standards)
        self._read_odds(published, standards)
        self._play_out(published)

    def _read_background(self, published: Published) -> None:
        fits = published.table("model_diagnostics", order="model")
        self.skipped = {fit.model: fit.reason for fit in fits if fit.status != "converged"}
        self.failed = [fit.model for fit in fits if fit.status == "failed"]
        # A fit that converged has a reason only if its prior stands alone.
        self.calls_are_assumed = any(
            fit.model == "placement" and fit.status == "converged" and fit.reason for fit in fits
        )
        reach = {row.role: row.kicks_to_outweigh_prior for row in published.table("skill_reach")}
        self.kicks_to_outweigh_prior = reach.get("taker")
        self.what_matters = {row.question: row for row in published.table("what_matters")}
        self.held = published.rows("held", teams=[self.us.name_on_record, self.them.name_on_record])
        self.assumed = published.rows("assumed")
        self.sources = published.rows("sources")
        settings = json.loads(published.rows("select settings from build_info")[0].settings)
        self.centre_half_width_m = settings["centre_half_width_m"]

    def _read_players(self, published: Published) -> None:
        players = ids(self.everyone)
        kicks = published.rows("kicks", players=players)
        self.taken = read_records(kicks, "taker", players)
        self.faced = read_records(kicks, "keeper", ids(self.them.keepers + self.us.keepers))
        self.trained = published.rows("training", players=players)
        self.tells = published.rows(
            "from taker_tells where is_clear and player_id in $players", players=players
        )

    def _read_calls(self, published: Published) -> None:
        """A call's `side` is the keeper's own. It has `figures` where placement was fitted."""
        takers = [f"new:any {foot}-footer" for foot in FEET] + ids(self.everyone)
        calls = dict.fromkeys(takers, Row(side=EITHER, figures=None))
        if not self.skipped.keys() & {"placement", "dive"}:
            feet = [*FEET, *(taker.foot for taker in self.everyone)]
            for row in published.call("dive_calls", takers, feet=feet):
                calls[row.player_id] = Row(side=row.call_keeper_view, figures=row)
        self.foot_rules = {foot: calls.pop(f"new:any {foot}-footer") for foot in FEET}
        self.dive_calls = calls
        self.aims: dict[str, list[Row]] = {keeper: [] for keeper in ids(self.them.keepers)}
        if "dive" not in self.skipped:
            for keeper in self.aims:
                self.aims[keeper] = published.call("aim_advice", keeper, kick_type="shootout")

    def _read_orders(self, published: Published, standards: dict[str, str]) -> None:
        us, them = self.us, self.them
        keepers = ids([us.keeper, them.keeper])
        self.our_order = published.call("shootout_order", ids(us.on_pitch), *keepers, **standards)
        self.squad_order = self.our_order
        if us.bench:
            self.squad_order = published.call(
                "shootout_order", ids(us.takers), *keepers, **standards
            )
        likely = []
        if not ("choice" in self.skipped or them.in_order or them.has_no_record):
            likely = published.call("likely_takers", ids(them.on_pitch), keeper=keepers[1])
        self.their_order, self.their_order_basis = _their_order(them, likely)
        self.first_five_chances = {row.player_id: row.prob_first_five for row in likely}
        pair = [row.player_id for row in self.our_order[4:6] if row.training_weight]
        self.fifth_and_sixth = (
            published.call("compare_takers", *pair, model="training")[0] if pair[1:] else None
        )

    def _read_odds(self, published: Published, standards: dict[str, str]) -> None:
        us, ours, theirs = self.us, ids(self.our_order), self.their_order
        our_keeper, their_keeper = ids([us.keeper, self.them.keeper])

        def odds(order: list[str], against: str = their_keeper, **otherwise: str) -> Row:
            facing = [against if player == their_keeper else player for player in theirs]
            sides = (order, our_keeper, facing, against)
            return published.call("shootout_odds", *sides, **standards | otherwise)[0]

        self.odds = odds(ours)
        equals = dict.fromkeys(standards, standards["our_standard"])
        self.odds_between_equals = odds(ours, **equals) if equals != standards else None
        self.odds_as_listed = odds(ids(us.on_pitch)) if us.in_order or us.has_no_record else None
        self.odds_with_five_reversed = odds(ours[4::-1] + ours[5:])
        self.odds_against_bench_keepers = {
            keeper: odds(ours, against=keeper) for keeper in ids(self.them.bench_keepers)
        }
        best = _cut_to(len(ours), [*dict.fromkeys(ids(self.squad_order[:5]) + ours)], our_keeper)
        self.odds_with_squads_five = self.odds if best == ours else odds(best)
        bench = {"bench": ids(us.bench), "bench_keepers": ids(us.bench_keepers)}
        self.swaps = published.call(
            "shootout_swaps", ours, our_keeper, theirs, their_keeper, **standards, **bench
        )

    def _play_out(self, published: Published) -> None:
        """The sums that SQL does not do, from the draws of each side's kicks."""
        gap = (self.odds.our_standard == "top_flight") - (self.odds.their_standard == "top_flight")
        self.draws, chances = {}, []
        for whose, side, order, facing, lead in [
            ("us", self.us, self.our_takers, self.them, gap),
            ("them", self.them, self.their_takers, self.us, -gap),
        ]:
            takers = [SPARES["taker"], *ids(side.everyone)]
            keepers = [SPARES["keeper"], *ids(facing.keepers)]
            rows = published.call("shootout_draws", takers, keepers, standard_gap=lead)
            self.draws[whose] = sorted(rows, key=lambda row: row.from_round or 0)
            kicking = _cut_to(self.odds.n_kicking, ids(order), side.keeper.player_id)
            chances.append(scoring_chances(self.draws[whose], kicking, facing.keeper.player_id))
        self.endings = endings(chances)

    def player(self, player_id: str) -> Row:
        return next(player for player in self.everyone if player.player_id == player_id)

    def has_trained(self, player_id: str, role: str = "taker") -> bool:
        return any((row.player_id, row.role) == (player_id, role) for row in self.trained)

    @property
    def everyone(self) -> list[Row]:
        return self.us.everyone + self.them.everyone

    @property
    def their_takers(self) -> list[Row]:
        return [self.player(player) for player in self.their_order]

    @property
    def our_takers(self) -> list[Row]:
        """In the order that they will kick: the coach's, if it is given or there is no other."""
        return self.us.on_pitch if self.odds_as_listed else [*map(self.player, ids(self.our_order))]

    @property
    def is_demo(self) -> bool:
        return any(source.is_simulated for source in self.sources)


def _cut_to(size: int, order: list[str], keeper: str) -> list[str]:
    """Without its last outfield players."""
    dropped = [player for player in order if player != keeper][size - 1 :]
    return [player for player in order if player not in dropped]


def _standards(us: Side, them: Side, published: Published) -> dict[str, str]:
    """As stated, or as the team's is on record, or else as the functions judge from its players."""
    found: dict[str, Any] = {}
    for whose, side in (("our_standard", us), ("their_standard", them)):
        teams = published.rows("standard", team=side.name_on_record)
        found[whose] = side.stated_standard or (teams[0].standard if teams else None)
    if None in found.values():
        lineups = [x for side in (us, them) for x in (ids(side.on_pitch), side.keeper.player_id)]
        [judged] = published.call("shootout_odds", *lineups, **found)
        found = {whose: getattr(judged, whose) for whose in found}
    return found


def _their_order(them: Side, likely: list[Row]) -> tuple[list[str], str]:
    if them.in_order or them.has_no_record:
        return ids(them.on_pitch), "listed" if them.in_order else "unknown"
    order = [next(p for p in them.on_pitch if p.player_id == row.player_id) for row in likely]
    order = order or sorted(them.on_pitch, key=lambda p: (p is them.keeper, -p.kicks_taken))
    if any(player.is_unnamed for player in order):
        order.sort(key=lambda player: (player is them.keeper, player.is_unnamed))
    return ids(order), "predicted" if likely else "kicks_taken"
