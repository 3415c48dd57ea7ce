"""The few rows that the templates put into words and small tables."""

from typing import Any

from scipy.stats import binomtest

from spotkick.pages.report.published import Population, Row, sql_of
from spotkick.pages.report.rankings import RANKINGS
from spotkick.pages.report.squads import read_squads
from spotkick.pages.report.verdicts import OURS, judged, verdicts
from spotkick.pages.report.what_matters import read_answers, scope_in_words


def read_facts(population: Population) -> dict[str, Any]:
    parameters = population.table("model_parameters")
    rankings = {
        ranking.table: _only(population.rows(sql_of("ranking_facts"), ranking=ranking.table))
        for ranking in RANKINGS
    }
    is_from_training = any(ranking and ranking["is_from_training"] for ranking in rankings.values())
    aimed = population.rows(sql_of("aim"))
    scores = population.table("backtest_scores", order="task, log_loss, predictor")
    groups = population.table("backtest_shootout_groups")
    return {
        "name": population.name,
        "is_from_training": is_from_training,
        "n_trained": sum(ranking["n_trained"] for ranking in rankings.values() if ranking),
        "squads": read_squads(population),
        "cue_effects": [row for row in population.table("cue_effects") if row["is_clear"]],
        "totals": population.rows(sql_of("totals"))[0],
        "left_out": population.rows(sql_of("left_out")),
        "scoring": _by("category", population.rows(sql_of("scoring"))),
        "aim": _aim(aimed),
        "n_aimed": sum(cell["n_kicks"] for cell in aimed if cell["height"] == "any"),
        "rankings": rankings,
        "leaders": {
            role: _leader(population, role, ranking)
            for role in ("taker", "keeper")
            if (ranking := rankings[f"{role}_rankings"])
        },
        "shootouts_held": population.rows(sql_of("shootouts_held")),
        "competitions": population.table("competition_rankings", order="rank"),
        "asked_of": scope_in_words(population.rows(sql_of("asked_of"))),
        "reach": _by("role", population.table("skill_reach")),
        "what_matters": read_answers(population.table("what_matters", order="question_order")),
        "split": _only(population.table("placement_split")),
        "selection": _only(population.table("selection_summary")),
        "lineups": population.rows(sql_of("lineups"))[0],
        "fits": _by("model", population.table("model_diagnostics")),
        "parameters": parameters,
        "scoring_parameters": _by(
            "parameter", [x for x in parameters if x["model"] == "conversion"]
        ),
        "assumed": {
            (row["model"], row["parameter"]) for row in parameters if row["is_mostly_assumed"]
        },
        "backtest": _by("task", population.table("backtest_status")),
        "backtest_scores": judged(scores),
        "verdicts": verdicts(scores),
        "shootout_groups": _by("kicks_among", [row for row in groups if row["predictor"] == OURS]),
        "calibration": population.table("backtest_calibration"),
        "coverage": population.rows(sql_of("coverage")),
    }


def _leader(population: Population, role: str, ranking: Row) -> Row:
    opening = {"min_kicks": ranking["opening_kicks"], "active": ranking["opens_on_active"]}
    return population.rows(sql_of("leader"), role=role, **opening)[0] | opening


def _aim(cells: list[Row]) -> dict[str, dict[tuple[str, str], Row]]:
    """Scoring with misses counted, by foot and then by (height, zone)."""
    feet: dict[str, dict[tuple[str, str], Row]] = {}
    for cell in cells:
        lower, upper = binomtest(cell["n_goals"], cell["n_kicks"]).proportion_ci(method="wilson")
        shares = {"rate": cell["n_goals"] / cell["n_kicks"], "lower": lower, "upper": upper}
        feet.setdefault(cell["foot"], {})[cell["height"], cell["shot_zone"]] = cell | shares
    return feet


def _by(key: str, rows: list[Row]) -> dict[str, Row]:
    return {row[key]: row for row in rows}


def _only(rows: list[Row]) -> Row | None:
    return rows[0] if rows else None
