"""Our five in words: why each is in it, whom the records cannot part, and who else might be."""

from itertools import groupby
from types import SimpleNamespace as Row

from spotkick.pages.plan.answers import Plan
from spotkick.pages.plan.gaps import FEW_KICKS
from spotkick.pages.plan.squads import ids
from spotkick.pages.plan.wording import and_list, in_100, tallies
from spotkick.pages.shell.formats import PRONOUNS, counted

REGULAR_KICKS = 10
# In the chance of winning, the least that is worth a word.
LEAST_GAIN = 0.005
# In a chance of scoring. A kick or two on record makes a smaller gap, and one that looks sure.
LEAST_GAP = 0.02


def record_sentence(plan: Plan, taker: Row) -> str:
    return f"{tallies(plan.taken[taker.player_id]) or 'No penalty on record'}."


def why(plan: Plan, taker: Row) -> str:
    record = record_sentence(plan, taker)
    if taker.is_new:
        return "Not on record, so taken as a typical player."
    if plan.has_trained(taker.player_id):
        return record
    if taker.kicks_taken >= REGULAR_KICKS:
        return f"A regular taker: {record}"
    if taker.player_id in ids(_level_with_fifth(plan)):
        return f"Nothing sets {PRONOUNS[plan.population].him} apart. {record}"
    return f"Has been trusted with them: {record}" if _is_tried(plan, taker) else record


def _is_tried(plan: Plan, taker: Row) -> bool:
    return plan.taken[taker.player_id].by_kick_type["in_play"].kicks >= FEW_KICKS


def _level_with_fifth(plan: Plan) -> list[Row]:
    """With the fifth himself, if any outfield player outside the five is among them."""
    fifth = plan.our_order[4].estimate_like_for_like

    def is_level(row: Row, player: Row) -> bool:
        if player.is_unnamed or (player is plan.us.keeper and row.rank > 5):
            return False
        is_near = abs(row.estimate_like_for_like - fifth) < LEAST_GAP
        is_untried = not (row.training_weight or _is_tried(plan, player))
        return row.rank == 5 or row.is_level_with_fifth or (is_near and is_untried)

    level = [row for row in plan.our_order if is_level(row, plan.player(row.player_id))]
    return level if level and level[0].rank <= 5 < level[-1].rank else []


def open_places(plan: Plan) -> str | None:
    if plan.odds_as_listed or not (level := _level_with_fifth(plan)):
        return None
    inside, outside = ([x.player_name for x in level if (x.rank <= 5) == y] for y in (True, False))
    others = and_list(outside) if len(outside) <= 3 else f"{len(outside)} of the others"
    these = "these five" if len(inside) == 5 else and_list(inside)
    return f"The records cannot tell {these} from {others}. Pick whoever wants it.{_to_part(plan)}"


def _to_part(plan: Plan) -> str:
    if not (pair := plan.fifth_and_sixth) or not pair.kicks_to_separate:
        return ""
    return (
        f" Telling {pair.a_name} from {pair.b_name} would take about "
        f"{pair.kicks_to_separate:,} more training kicks each."
    )


def in_turn(takers: list[Row]) -> str:
    """Their names, with any empty places counted and not listed."""
    words: list[str] = []
    for is_unnamed, run in groupby(takers, lambda taker: taker.is_unnamed):
        names = [taker.player_name for taker in run]
        words += [f"{counted(len(names), 'place')} to fill"] if is_unnamed else names
    return ", ".join(words)


def other_five(plan: Plan) -> str | None:
    """The recommended five, where the coach has named another."""
    if not plan.odds_as_listed:
        return None
    if plan.us.has_no_record:
        return "Nothing on record tells them apart, so they are as listed."
    gain = plan.odds.estimate - plan.odds_as_listed.estimate
    if gain < LEAST_GAIN:
        return "No other five on the pitch is measurably better."
    return f"On the records, {_first_five(plan, plan.our_order)} would add {in_100(gain)}."


def squads_five(plan: Plan) -> str | None:
    """The best five with the bench, if there is one, and a record to go by."""
    if not plan.us.bench or all(player.is_new for player in plan.us.takers):
        return None
    if set(ids(plan.squad_order[:5])) == set(ids(plan.our_takers[:5])):
        return "The same five."
    gain = plan.odds_with_squads_five.estimate - (plan.odds_as_listed or plan.odds).estimate
    if gain < LEAST_GAIN:
        return "None is measurably better than these five."
    return f"{_first_five(plan, plan.squad_order)}, who would add {in_100(gain)}."


def _first_five(plan: Plan, order: list[Row]) -> str:
    five = map(plan.player, ids(order[:5]))
    return and_list([player.player_name for player in five if not player.is_unnamed])
