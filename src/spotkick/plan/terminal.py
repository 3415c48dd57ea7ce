"""The whole plan, for the analyst."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from types import SimpleNamespace as Row

from rich import box
from rich.console import Console, RenderableType
from rich.rule import Rule
from rich.table import Column, Table
from rich.text import Text

from spotkick.plan import wording
from spotkick.plan.answers import Plan
from spotkick.plan.gaps import gaps, shots_seen
from spotkick.plan.wording import chance_with_interval, gain_with_interval, percent, points

Section = Iterator[RenderableType]


def print_plan(plan: Plan) -> None:
    # Names are the user's text, never markup.
    console = Console(markup=False, emoji=False, highlight=False)
    console.width = min(console.width, 110)
    for heading, section in [
        (plan.title, _summary),
        (f"Our order, against {plan.them.keeper.player_name}", _our_order),
        ("Swaps before the final whistle", _swaps),
        ("Their takers, and where our keeper should go", _their_takers),
        ("Their keeper, and where to aim", _aims),
        ("What we lack", _gaps),
    ]:
        console.print(Rule(Text(heading, style="bold"), align="left"))
        for part in section(plan):
            console.print(part)
        console.print()
    for credit in wording.credits(plan):
        console.print(credit, style="dim")


def _table(headings: list[str], rows: Iterable[list[str]]) -> Table:
    columns = (Column(heading, overflow="fold") for heading in headings)
    table = Table(
        *columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0)
    )
    for row in rows:
        table.add_row(*row)
    return table


def _summary(plan: Plan) -> Section:
    yield Text(wording.odds_sentence(plan), style="bold")
    if plan.odds_as_listed:
        yield f"With our players in the order listed: {chance_with_interval(plan.odds_as_listed)}."
    for keeper in plan.them.bench_keepers:
        odds = plan.odds_against_bench_keepers[keeper.player_id]
        yield f"If they bring on {keeper.player_name}: {chance_with_interval(odds)}."
    if len(plan.us.on_pitch) != len(plan.them.on_pitch):
        yield f"The larger side drops its last outfield players, to {plan.odds.n_kicking} a side."
    yield f"{wording.model_sentence(plan)} Brackets are 95% intervals."
    for caveat in wording.caveats(plan):
        yield Text(caveat, style="yellow")


def _our_order(plan: Plan) -> Section:
    yield _table(
        ["", "Taker", "Scores", "Like for like", "Truly top five", "Kicks", "Rests on"],
        (
            [
                str(taker.rank),
                taker.player_name,
                chance_with_interval(taker),
                percent(taker.estimate_like_for_like),
                percent(taker.prob_top_five),
                str(taker.kicks_in_fit),
                taker.basis,
            ]
            for taker in plan.our_order
        ),
    )
    fifth = plan.our_order[4]
    if level := [row.player_name for row in plan.our_order[5:] if row.is_level_with_fifth]:
        yield f"No measurable difference from {fifth.player_name} in fifth: {', '.join(level)}."
    yield (
        "Scores is his chance in that round: first kicks score more, and sudden death less. "
        "Like for like leaves the round out. Reordering the five or kicking first barely matters."
    )


def _swaps(plan: Plan) -> Section:
    if not plan.swaps:
        yield "No bench is listed."
        return
    yield _table(
        ["Bring on", "Win chance, points", "Helps", "Verdict"],
        (
            [
                swap.player_name + (" (GK)" if swap.swap == "keeper" else ""),
                gain_with_interval(swap),
                percent(swap.prob_helps),
                swap.verdict,
            ]
            for swap in plan.swaps
        ),
    )
    replaced = sorted({(swap.swap, swap.replaces_name) for swap in plan.swaps})
    yield " ".join(f"A {kind} replaces {name}." for kind, name in replaced)


def _their_takers(plan: Plan) -> Section:
    def row(place: str, taker: Row) -> list[str]:
        call = plan.dive_calls.get(taker.player_id)
        has_best = call is not None and call.gain is not None
        return [
            place,
            taker.player_name,
            percent(plan.first_five_chances.get(taker.player_id)),
            taker.foot or "?",
            _grounds(call) if call else f"{shots_seen(taker)} shots",
            wording.dive_words(call, "keeper's"),
            points(call.gain) if call and has_best else "-",
            percent(call.prob_best if call else None),
            percent(call.prob_low_in_shootout if call and call.heights_seen else None),
        ]

    yield _table(
        ["", "Taker", "First 5", "Foot", "Rests on", "Dive", "Gain", "Best", "Low"],
        [row(str(place), taker) for place, taker in enumerate(plan.their_order, start=1)]
        + [row("sub", taker) for taker in plan.them.bench],
    )
    yield (
        f"Ordered {plan.their_order_basis}; the odds assume this order. Dives are to OUR KEEPER'S "
        "OWN left and right. Gain is points on the chance of no goal, over guessing a side. Best "
        "is the chance that the leading dive truly is best; when that is low, either side will do. "
        "A call rests on his foot, plus so many shots on record. "
        "Low is the chance of the goal's bottom third, where his heights are on record."
    )
    by_rule = defaultdict(list)
    for call in plan.dive_calls.values():
        if rule := wording.rule_by_foot(call, "keeper's"):
            by_rule["; ".join(rule)].append(call.player_name)
    for words, names in by_rule.items():
        yield f"Watch the run-up of {', '.join(names)}. If {words}."


def _grounds(call: Row) -> str:
    words = {"foot": "foot", "foot and record": "foot+{}", "record": "{} shots"}
    return words.get(call.rests_on, "-").format(call.shots_seen)


def _aims(plan: Plan) -> Section:
    yield (
        "Sides here are THE TAKER'S. Gain is points on the chance of scoring, over picking a side "
        "at random, with misses counted. An aim is advised only for a habit of his own that has "
        "foretold his dives, and lasts only while he keeps it."
    )
    centre = next(x for x in plan.aims[plan.them.keeper.player_id] if x.zone == "centre")
    if ("dive", "aim_centre_shootout") not in plan.assumed:
        yield (
            f"Against all keepers in shootouts, the centre gains {points(centre.shared_gain)} "
            f"({points(centre.shared_lower)} to {points(centre.shared_upper)})."
        )
    for keeper in plan.them.keepers:
        zones = plan.aims[keeper.player_id]
        seen = sum(zone.dives_seen for zone in zones)
        basis = f"{seen} dives seen" if seen else "no dives seen, so taken as a typical keeper"
        on_bench = "" if keeper is plan.them.keeper else "on the bench; "
        yield Text(f"\n{keeper.player_name} ({on_bench}{basis})", style="bold")
        yield _table(
            ["Foot", "Goes left", "Stays", "Goes right", "Aim"],
            (_aim_row([zone for zone in zones if zone.foot == foot]) for foot in ("right", "left")),
        )


def _aim_row(zones: list[Row]) -> list[str]:
    advice = [
        f"{zone.zone}: {gain_with_interval(zone)}, {points(zone.own_gain)} from his habit, "
        f"best in {percent(zone.prob_best)}"
        for zone in zones
        if zone.is_advised
    ]
    return [
        zones[0].foot,
        *(wording.with_interval(z.prob_dive, z.prob_dive_lower, z.prob_dive_upper) for z in zones),
        advice[0] if advice else "no habit to aim at",
    ]


def _gaps(plan: Plan) -> Section:
    for side in (plan.us, plan.them):
        yield Text(side.name, style="bold")
        table = Table.grid(Column(max_width=26), Column(overflow="fold"), padding=(0, 2))
        for gap, names in gaps(side, needs_directions=side is plan.them).items():
            table.add_row(gap, ", ".join(names))
        yield table if table.row_count else "Nothing."
    for name, players in plan.namesakes.items():
        known = ", ".join(player.player_id for player in players)
        yield Text(f"{name} is marked new, but that name is on record: {known}.", style="yellow")
