"""Puts a match's questions to the published file."""

import json
from dataclasses import dataclass
from datetime import date
from functools import cached_property, partial
from types import SimpleNamespace as Row
from typing import Any

from spotkick.pages.plan.calls import FEET, NO_CALL, Call, make_calls
from spotkick.pages.plan.draws import Draws, read_draws
from spotkick.pages.plan.match_file import Match
from spotkick.pages.plan.published import Published
from spotkick.pages.plan.records import Record, read_records
from spotkick.pages.plan.scores import Chances, Endings, endings
from spotkick.pages.plan.squads import Side, identify, ids


@dataclass(frozen=True)
class Plan:
    """Rows keep the column names of the SQL functions that gave them. Keys are players' ids."""

    title: str
    match_date: date | None
    competition: str | None
    made_on: date
    population: str
    us: Side
    them: Side
    odds: Row
    odds_between_equals: Row | None  # where the sides differ in standard
    odds_as_listed: Row | None
    odds_with_five_reversed: Row
    odds_against_bench_keepers: dict[str, Row]
    odds_with_squads_five: Row
    our_order: list[Row]
    squad_order: list[Row]  # with the bench
    their_order: list[str]
    their_order_basis: str
    first_five_chances: dict[str, float]
    swaps: list[Row]
    foot_rules: dict[str, Call]
    dive_calls: dict[str, Call]
    calls_are_assumed: bool  # no kick has both a foot and a zone, so they come from the priors
    aims: dict[str, list[Row]]
    taken: dict[str, Record]
    faced: dict[str, Record]
    trained: list[Row]  # a row a player and role whose figures rest in part on training
    tells: list[Row]  # the clear ones
    fifth_and_sixth: Row | None  # ours, compared in training
    kicks_to_outweigh_prior: float | None
    what_matters: dict[str, Row]
    # The seasons and last date of the kicks of "all" teams, of "clubs" and of each "team".
    held: list[Row]
    asks_for_selection: bool
    skipped: dict[str, str]
    failed: list[str]  # those of the skipped that had data, and did not converge
    assumed: list[Row]
    sources: list[Row]
    centre_half_width_m: float
    draws: dict[str, Draws]

    def player(self, player_id: str) -> Row:
        return next(p for p in self.us.everyone + self.them.everyone if p.player_id == player_id)

    def has_trained(self, player_id: str, role: str = "taker") -> bool:
        return any((row.player_id, row.role) == (player_id, role) for row in self.trained)

    @property
    def their_takers(self) -> list[Row]:
        return [self.player(player) for player in self.their_order]

    @property
    def our_takers(self) -> list[Row]:
        """In the order that they will kick: the coach's, if it is given or there is no other."""
        return self.us.on_pitch if self.odds_as_listed else [*map(self.player, ids(self.our_order))]

    @cached_property
    def endings(self) -> Endings:
        return endings(
            self._chances("us", self.our_takers, self.us, self.them),
            self._chances("them", self.their_takers, self.them, self.us),
        )

    def _chances(self, whose: str, order: list[Row], side: Side, facing: Side) -> Chances:
        takers = _cut_to(self.odds.n_kicking, ids(order), side.keeper.player_id)
        return lambda round_: self.draws[whose].chances(
            takers[(round_ - 1) % len(takers)], facing.keeper.player_id, round_
        )

    @property
    def is_demo(self) -> bool:
        return any(source.is_simulated for source in self.sources)


def make_plan(match: Match, published: Published, today: date) -> Plan:
    us, them = identify(match, published, match.date or today)
    population = us.keeper.population
    our_keeper, their_keeper = us.keeper.player_id, them.keeper.player_id
    everyone = us.everyone + them.everyone
    call = partial(published.call, population=population)

    fits = published.rows("from model_diagnostics where population = ? order by model", population)
    # A fit that converged has a reason only if its prior stands alone.
    unmeasured = [fit.model for fit in fits if fit.status == "converged" and fit.reason]
    missing = [fit for fit in fits if fit.status != "converged"]
    skipped = {fit.model: fit.reason for fit in missing}
    standards = _standards(us, them, published, population)
    our_order = call("shootout_order", ids(us.on_pitch), our_keeper, their_keeper, **standards)
    ours = ids(our_order)
    squad_order = (
        call("shootout_order", ids(us.takers), our_keeper, their_keeper, **standards)
        if us.bench
        else our_order
    )
    likely = (
        []
        if "choice" in skipped or them.in_order or them.has_no_record
        else call("likely_takers", ids(them.on_pitch), keeper=their_keeper)
    )
    theirs, basis = _their_order(them, likely)

    def odds(order: list[str], against: str = their_keeper, **otherwise: str) -> Row:
        facing = [against if player == their_keeper else player for player in theirs]
        return call("shootout_odds", order, our_keeper, facing, against, **standards | otherwise)[0]

    best = odds(ours)
    with_squads_five = _cut_to(len(ours), [*dict.fromkeys(ids(squad_order[:5]) + ours)], our_keeper)
    equals = dict.fromkeys(standards, standards["our_standard"])
    foot_rules, dive_calls = (
        (dict.fromkeys(FEET, NO_CALL), dict.fromkeys(ids(everyone), NO_CALL))
        if skipped.keys() & {"placement", "dive"}
        else make_calls(published, everyone, population)
    )
    records = read_records(published, ids(everyone), population)
    pair = [row.player_id for row in our_order[4:6] if row.training_weight]
    reach = published.rows("from skill_reach where population = ? and role = 'taker'", population)
    settings = json.loads(published.rows("select settings from build_info")[0].settings)
    return Plan(
        title=match.title or f"{us.name} v {them.name}",
        match_date=match.date,
        competition=match.competition,
        made_on=today,
        population=population,
        us=us,
        them=them,
        odds=best,
        odds_between_equals=odds(ours, **equals) if equals != standards else None,
        odds_as_listed=odds(ids(us.on_pitch)) if us.in_order or us.has_no_record else None,
        odds_with_five_reversed=odds(ours[4::-1] + ours[5:]),
        odds_against_bench_keepers={
            keeper: odds(ours, against=keeper) for keeper in ids(them.bench_keepers)
        },
        odds_with_squads_five=best if with_squads_five == ours else odds(with_squads_five),
        our_order=our_order,
        squad_order=squad_order,
        their_order=theirs,
        their_order_basis=basis,
        first_five_chances={row.player_id: row.prob_first_five for row in likely},
        swaps=call(
            "shootout_swaps",
            *(ours, our_keeper, theirs, their_keeper),
            **standards,
            bench=ids(us.bench),
            bench_keepers=ids(us.bench_keepers),
        ),
        foot_rules=foot_rules,
        dive_calls=dive_calls,
        calls_are_assumed="placement" in unmeasured,
        aims={
            keeper: [] if "dive" in skipped else call("aim_advice", keeper, kick_type="shootout")
            for keeper in ids(them.keepers)
        },
        taken=records["taker"],
        faced={keeper: records["keeper"][keeper] for keeper in ids(them.keepers + us.keepers)},
        trained=published.query("training", ids(everyone)),
        tells=published.rows("from taker_tells where is_clear and player_id in ?", ids(everyone)),
        fifth_and_sixth=call("compare_takers", *pair, model="training")[0] if pair[1:] else None,
        kicks_to_outweigh_prior=reach[0].kicks_to_outweigh_prior if reach else None,
        what_matters={
            row.question: row
            for row in published.rows("from what_matters where population = ?", population)
        },
        held=published.query("held", population, [us.name_on_record, them.name_on_record]),
        asks_for_selection=match.model == "selection",
        skipped=skipped,
        failed=[fit.model for fit in missing if fit.status == "failed"],
        assumed=published.query("assumed", population),
        sources=published.query("sources"),
        centre_half_width_m=settings["centre_half_width_m"],
        draws=read_draws(published, us, them, best),
    )


def _cut_to(size: int, order: list[str], keeper: str) -> list[str]:
    """Without its last outfield players."""
    dropped = [player for player in order if player != keeper][size - 1 :]
    return [player for player in order if player not in dropped]


def _standards(us: Side, them: Side, published: Published, population: str) -> dict[str, str]:
    """As stated, or as the team's is on record, or else as the functions judge from its players."""
    found: dict[str, Any] = {}
    for whose, side in (("our_standard", us), ("their_standard", them)):
        teams = published.query("standard", population, side.name_on_record)
        found[whose] = side.stated_standard or (teams[0].standard if teams else None)
    if None in found.values():
        lineups = [x for side in (us, them) for x in (ids(side.on_pitch), side.keeper.player_id)]
        [judged] = published.call("shootout_odds", *lineups, population=population, **found)
        found = {whose: getattr(judged, whose) for whose in found}
    return found


def _their_order(them: Side, likely: list[Row]) -> tuple[list[str], str]:
    if them.in_order:
        return ids(them.on_pitch), "listed"
    if them.has_no_record:
        return ids(them.on_pitch), "unknown"
    order = [next(p for p in them.on_pitch if p.player_id == row.player_id) for row in likely]
    order = order or sorted(them.on_pitch, key=lambda p: (p is them.keeper, -p.kicks_taken))
    if any(player.is_unnamed for player in order):
        order.sort(key=lambda player: (player is them.keeper, player.is_unnamed))
    return ids(order), "predicted" if likely else "kicks_taken"
