"""The coach's page, in football's words."""

from collections import defaultdict
from collections.abc import Iterator
from heapq import nlargest
from itertools import groupby
from types import SimpleNamespace as Row

from spotkick.pages.plan.answers import Plan
from spotkick.pages.plan.five import LEAST_GAIN, REGULAR_KICKS, record_sentence
from spotkick.pages.plan.gaps import FEW_KICKS
from spotkick.pages.plan.records import in_training
from spotkick.pages.plan.squads import ids
from spotkick.pages.plan.wording import and_list, chance_range, in_100, scored, tallies
from spotkick.pages.shell.formats import PRONOUNS, chance, counted

# A swap short of the verdict "helps" is still worth a spare substitution from here on.
LEAST_PROB_HELPS = 0.7
MOST_SWAPS = 3
NOBODY_NAMED = "Nobody is named yet."
NO_LIKELY_FIVE = "Nothing on record says who they will be."
# Their substitute keeper is worth a word if he takes this much off our chance.
LEAST_THREAT = 0.02
# A run of dives is worth a word once a habit explains it this many times better than chance.
SUGGESTIVE_ODDS = 2


def verdict(plan: Plan) -> str:
    lead = (plan.odds_as_listed or plan.odds).estimate - 0.5
    favourite = plan.us.name if lead > 0 else plan.them.name
    if abs(lead) < 0.05:
        return "A coin toss"
    return f"A {'slight' if abs(lead) < 0.12 else 'clear'} edge for {favourite}"


def odds_sentence(plan: Plan) -> str:
    odds = plan.odds_as_listed or plan.odds
    return (
        f"We win {chance(odds.estimate)} of such shootouts. "
        f"The records leave room for {chance_range(odds)}%.{_on_standards(plan)}"
    )


def _on_standards(plan: Plan) -> str:
    if not plan.odds_between_equals:
        return ""
    edge = plan.odds.estimate - plan.odds_between_equals.estimate
    higher = plan.us if plan.odds.our_standard == "top_flight" else plan.them
    return f" The gap in standard gives {higher.name} {in_100(edge)}."


def endings_sentence(plan: Plan) -> str:
    """Between near equals a score is as likely as its reverse, so the two go together."""
    either_way: dict[str, float] = defaultdict(float)
    for score in plan.endings.scores:
        goals = sorted([score.our_goals, score.their_goals], reverse=True)
        either_way["\N{EN DASH}".join(map(str, goals))] += score.chance
    likeliest = nlargest(3, either_way, key=either_way.__getitem__)
    scores = [f"{score} ({chance(either_way[score])})" for score in likeliest]
    return (
        f"The likeliest scores, for either side, are {and_list(scores)}. "
        f"Sudden death: {chance(plan.endings.prob_sudden_death)}."
    )


def swaps_worth_a_line(plan: Plan) -> list[Row]:
    return [swap for swap in plan.swaps if swap.gain >= LEAST_GAIN]


def worthwhile_swaps(plan: Plan) -> list[Row]:
    """The best first. Only one can go in goal."""
    good = [swap for swap in swaps_worth_a_line(plan) if swap.prob_helps >= LEAST_PROB_HELPS]
    keepers = [swap for swap in good if swap.swap == "keeper"]
    return [swap for swap in good if swap not in keepers[1:]][:MOST_SWAPS]


def is_clear(plan: Plan, swap: Row) -> bool:
    """A regular taker always helps by the prior's sign, and training by its assumed link."""
    is_assumed = any(row.parameter == "experience_term" for row in plan.assumed)
    if plan.has_trained(swap.player_id, swap.swap):
        return False
    return swap.verdict == "helps" and not (swap.swap == "taker" and is_assumed)


def swap_sentence(plan: Plan, swap: Row) -> str:
    player = plan.player(swap.player_id)
    if swap.swap == "keeper":
        faced = plan.faced[swap.player_id]
        beaten = tallies(faced) if in_training(faced.kicks) else scored(faced.overall)
        record = f"In goal for {swap.replaces_name}. Beaten by {beaten}."
    else:
        record = record_sentence(plan, player)
    sureness = "It clearly helps" if is_clear(plan, swap) else "It probably helps"
    return f"{record} {sureness}, by {in_100(swap.gain)}."


def no_swap_sentence(plan: Plan) -> str:
    if not plan.swaps:
        return "No bench is listed."
    return "No one substitute would make a measurable difference."


def their_bench(plan: Plan) -> Iterator[str]:
    takers = sorted(plan.them.bench, key=lambda player: -player.kicks_taken)[:5]
    if names := [player.player_name for player in takers if player.kicks_taken >= FEW_KICKS]:
        yield f"Takers on their bench: {', '.join(names)}."
    for keeper, odds in plan.odds_against_bench_keepers.items():
        if (loss := plan.odds.estimate - odds.estimate) >= LEAST_THREAT:
            name = plan.player(keeper).player_name
            yield f"If they put {name} in goal, it may cost us {in_100(loss)}."


def aim_advice(plan: Plan, keeper: Row) -> list[str]:
    return [
        f"{zone.foot.capitalize()}-footers: shoot "
        f"{'down the middle' if zone.zone == 'centre' else f'to your own {zone.zone}'}. "
        f"{keeper.player_name} goes there for {chance(zone.prob_dive)} of kicks, and most keepers "
        f"for {chance(zone.typical_prob_dive)}. "
        f"It is worth about {counted(round(100 * zone.gain), 'goal')} in 100."
        for zone in plan.aims[keeper.player_id]
        if zone.is_advised
    ]


def dive_runs(plan: Plan, keeper: Row) -> Iterator[str]:
    """A run of dives that anyone can see, and that is too short to advise on."""
    for foot, rows in groupby(plan.aims[keeper.player_id], lambda zone: zone.foot):
        zones = list(rows)
        most = max(zones, key=lambda zone: zone.prob_dive - zone.typical_prob_dive)
        if most.habit_odds >= SUGGESTIVE_ODDS and not any(zone.is_advised for zone in zones):
            way = "stayed up" if most.zone == "centre" else f"gone to the taker's {most.zone}"
            yield (
                f"Against {foot}-footers, {keeper.player_name} has {way} {most.dives_seen} times "
                f"in {sum(zone.dives_seen for zone in zones)}. That is short of proof: expect it "
                f"for {chance(most.prob_dive)} of kicks, where most keepers would for "
                f"{chance(most.typical_prob_dive)}."
            )


def form(plan: Plan) -> Iterator[tuple[str, str]]:
    """Those of ours of whom training has something to tell."""
    for row in plan.trained:
        if row.player_id in ids(plan.us.everyone) and row.verdict not in (None, "cannot tell"):
            deed = "scores" if row.role == "taker" else "stops"
            change = f"{100 * abs(row.change):.0f} {'more' if row.change > 0 else 'fewer'} in 100"
            words = f"{row.verdict.capitalize()}: {deed} about {change} than when the log began."
            yield plan.player(row.player_id).player_name, words


def non_worries(plan: Plan) -> Iterator[tuple[str, str]]:
    """Each is said only where this plan's own figures bear it out."""
    they = PRONOUNS[plan.population]
    change = plan.odds_with_five_reversed.estimate - plan.odds.estimate
    if abs(change) < 0.015:
        yield "The order of the five.", f"Turning it back to front is worth {in_100(change)}."
    first = plan.what_matters.get("kicking_first")
    if first and first.verdict == "no measurable effect":
        yield (
            "The toss.",
            f"On these records the side that kicks first wins {chance(0.5 + first.estimate)}.",
        )
    if plan.us.bench_keepers and all(swap.swap != "keeper" for swap in worthwhile_swaps(plan)):
        yield "Changing our keeper.", "No keeper on the bench is measurably better."
    if not [*aim_advice(plan, plan.them.keeper), *dive_runs(plan, plan.them.keeper)]:
        yield (
            "Outguessing their keeper.",
            "The records prove no habit to aim at. "
            f"Each taker should hit {they.his} own best penalty.",
        )
    if (n_kicks := plan.kicks_to_outweigh_prior or 0) >= 2 * REGULAR_KICKS:
        yield (
            "A recent miss, or a perfect few.",
            f"It takes about {round(n_kicks, -1):.0f} kicks before a taker's own record says more "
            f"about {they.him} than the average does.",
        )
