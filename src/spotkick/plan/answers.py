"""Puts a match's questions to the published file."""

from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace as Row

import duckdb

from spotkick.plan import PlanError
from spotkick.plan.match_file import Match, Squad

# A parameter with no row in model_parameters met no data at all; one that never varies is off.
ASSUMED_PARAMETERS = """
    select draws.model, draws.parameter
    from posterior.parameter_draws as draws
    left join model_parameters as fitted using (model, population, parameter)
    where
        population = ?
        and coalesce(fitted.is_mostly_assumed, true)
        and list_min(draws.draws) < list_max(draws.draws)
"""


@dataclass(frozen=True)
class Side:
    """A squad as rows of player_records, with the match file's settings applied."""

    name: str
    keeper: Row
    on_pitch: list[Row]
    bench: list[Row]
    bench_keepers: list[Row]

    @property
    def takers(self) -> list[Row]:
        return [*self.on_pitch, *self.bench]

    @property
    def keepers(self) -> list[Row]:
        return [self.keeper, *self.bench_keepers]


@dataclass(frozen=True)
class Plan:
    """Rows keep the column names of the SQL functions that gave them."""

    title: str
    us: Side
    them: Side
    our_order: list[Row]
    their_order: list[Row]
    their_order_basis: str
    first_five_chances: dict[str, float]
    odds: Row
    odds_as_listed: Row | None
    odds_against_bench_keepers: dict[str, Row]
    swaps: list[Row]
    dive_calls: dict[str, Row]
    aims: dict[str, list[Row]]
    namesakes: dict[str, list[Row]]
    skipped: dict[str, str]
    assumed: set[tuple[str, str]]
    sources: list[Row]


class Published:
    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self.connection = connection

    def rows(self, sql: str, *parameters: object) -> list[Row]:
        result = self.connection.execute(sql, parameters)
        names = [column[0] for column in result.description]
        return [Row(**dict(zip(names, row, strict=True))) for row in result.fetchall()]

    def call(self, function: str, *arguments: object, **options: object) -> list[Row]:
        slots = ["?"] * len(arguments) + [f"{name} := ?" for name in options]
        return self.rows(f"from {function}({', '.join(slots)})", *arguments, *options.values())


def make_plan(match: Match, published_file: Path) -> Plan:
    try:
        with duckdb.connect(published_file, read_only=True) as connection:
            return _ask(match, Published(connection))
    except duckdb.InvalidInputException as error:
        raise PlanError(str(error).removeprefix("Invalid Input Error: ")) from None
    except (duckdb.IOException, duckdb.CatalogException) as error:
        raise PlanError(f"{published_file} cannot be read: {error}") from None


def _ask(match: Match, published: Published) -> Plan:
    us, them = _identify(match, published)
    population = us.keeper.population
    our_keeper, their_keeper = us.keeper.player_id, them.keeper.player_id

    def call(function: str, *arguments: object, **options: object) -> list[Row]:
        return published.call(function, *arguments, **options, population=population)

    skipped = {
        fit.model: fit.reason
        for fit in published.rows(
            "from model_diagnostics where population = ? and status != 'converged'", population
        )
    }
    our_order = call(
        "shootout_order", ids(us.on_pitch), our_keeper, their_keeper, model=match.model
    )
    model = our_order[0].model
    likely = (
        []
        if "choice" in skipped
        else call("likely_takers", ids(them.on_pitch), keeper=their_keeper)
    )
    their_order, basis = _their_order(them, likely, as_listed=match.them.in_order)

    def odds(order: list[Row], against: str = their_keeper) -> Row:
        theirs = [against if player == their_keeper else player for player in ids(their_order)]
        return call("shootout_odds", ids(order), our_keeper, theirs, against, model=model)[0]

    swaps = call(
        "shootout_swaps",
        *(ids(our_order), our_keeper, ids(their_order), their_keeper),
        model=model,
        bench=ids(us.bench),
        bench_keepers=ids(us.bench_keepers),
    )
    feet = [player.foot for player in them.takers]
    dives = [] if "placement" in skipped else call("dive_calls", ids(them.takers), feet=feet)
    newcomers = [p for side in (us, them) for p in side.takers + side.bench_keepers if p.is_new]
    return Plan(
        title=match.title or f"{us.name} v {them.name}",
        us=us,
        them=them,
        our_order=our_order,
        their_order=their_order,
        their_order_basis=basis,
        first_five_chances={row.player_id: row.prob_first_five for row in likely},
        odds=odds(our_order),
        odds_as_listed=odds(us.on_pitch) if match.us.in_order else None,
        odds_against_bench_keepers={
            keeper: odds(our_order, against=keeper) for keeper in ids(them.bench_keepers)
        },
        swaps=swaps,
        dive_calls={row.player_id: row for row in dives},
        aims={
            keeper: call("aim_advice", keeper, kick_type="shootout") for keeper in ids(them.keepers)
        },
        namesakes=_namesakes(newcomers, published),
        skipped=skipped,
        assumed={
            (row.model, row.parameter) for row in published.rows(ASSUMED_PARAMETERS, population)
        },
        sources=published.rows(
            # The feeds' terms require their credit, so it comes before any cut for length.
            "select is_simulated, credit from sources group by all "
            "order by bool_and(source like 'sheets/%'), credit"
        ),
    )


def ids(players: list[Row]) -> list[str]:
    return [player.player_id for player in players]


def _identify(match: Match, published: Published) -> tuple[Side, Side]:
    """Both squads in one call, so that one error names every doubtful player."""
    squads = (match.us, match.them)
    listed = [player.argument_at(squad.name) for squad in squads for player in squad.everyone]
    found = iter(published.call("player_records", listed, population=match.population))
    ours, theirs = ({p.argument: next(found) for p in squad.everyone} for squad in squads)
    return _side(match.us, ours, "Us"), _side(match.them, theirs, "Them")


def _side(squad: Squad, records: dict[str, Row], default_name: str) -> Side:
    for player in squad.everyone:
        record = records[player.argument]
        record.given = player.argument
        record.foot = player.foot or record.foot
        record.shirt = player.shirt
        if player.keeper is not None:
            record.is_keeper = player.keeper
    bench = [records[player.argument] for player in squad.bench]
    return Side(
        name=squad.name or default_name,
        keeper=records[squad.keeper.argument],
        on_pitch=[records[player.argument] for player in squad.on_pitch],
        bench=[player for player in bench if not player.is_keeper],
        bench_keepers=[player for player in bench if player.is_keeper],
    )


def _their_order(them: Side, likely: list[Row], as_listed: bool) -> tuple[list[Row], str]:
    if as_listed:
        return them.on_pitch, "as listed in the match file"
    if likely:
        records = {player.player_id: player for player in them.on_pitch}
        return [records[player] for player in ids(likely)], "by the choice model"
    by_kicks = sorted(them.on_pitch, key=lambda p: (p is them.keeper, -p.kicks_taken))
    return by_kicks, "by kicks on record"


def _namesakes(newcomers: list[Row], published: Published) -> dict[str, list[Row]]:
    """Players on record under a newcomer's very name, whose kicks the plan would ignore."""
    return {
        player.player_name: found
        for player in newcomers
        if (
            found := published.rows(
                "from players where population = ? and player_name = ? collate nocase.noaccent",
                *(player.population, player.player_name),
            )
        )
    }
