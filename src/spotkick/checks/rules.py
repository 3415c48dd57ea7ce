"""What the gate expects of the data."""

from dataclasses import dataclass
from typing import Any

SIDES = ["left", "right"]
ZONES = ["left", "centre", "right"]
OUTCOMES = ["goal", "saved", "post", "off_target", "missed"]


@dataclass(frozen=True)
class ColumnRule:
    """An expectation of every value in a column of the sources' kicks."""

    name: str
    column: str
    expectation: str
    arguments: dict[str, Any]
    wanted: str
    is_critical: bool = True


@dataclass(frozen=True)
class SourceRule:
    """A least share of agreeing kicks in each source, counted by the model int_source_tallies."""

    name: str
    column: str
    min_relevant: int
    min_share: float
    counted: str
    advice: str
    is_critical: bool = True


def _in_set(column: str, values: list[str]) -> ColumnRule:
    return ColumnRule(
        "value_is_known",
        column,
        "ExpectColumnValuesToBeInSet",
        {"value_set": values},
        f"one of {', '.join(values)}",
    )


def _in_range(column: str, low: int, high: int, is_critical: bool = True) -> ColumnRule:
    return ColumnRule(
        "value_is_in_range",
        column,
        "ExpectColumnValuesToBeBetween",
        {"min_value": low, "max_value": high},
        f"from {low} to {high}",
        is_critical,
    )


COLUMN_RULES = (
    _in_set("population", ["men", "women"]),
    _in_set("kick_type", ["in_play", "shootout", "training"]),
    _in_set("outcome", OUTCOMES),
    _in_set("foot", SIDES),
    _in_set("shot_zone", ZONES),
    _in_set("dive_zone", ZONES),
    # A wayward kick can end anywhere across the pitch.
    _in_range("x_m", -40, 40),
    _in_range("z_m", 0, 20),
    # No fit depends on these two. The penalty kick dates from 1891.
    _in_range("minute", 0, 150, is_critical=False),
    _in_range("season_year", 1891, 2100, is_critical=False),
)

# A share of fewer kicks than this says nothing, however many kicks are relevant.
MIN_TELLING = 5

SOURCE_RULES = (
    SourceRule(
        "dive_matches_saved_shot",
        "dive_zone",
        min_relevant=20,
        min_share=0.5,
        counted="saves to a side have the dive on the shot's side",
        advice="The dive or the shot side looks flipped: left and right must be the taker's. "
        "For a sheet, put `viewpoint: {dive_zone: keeper}` (or shot_zone) in its mapping file.",
    ),
    SourceRule(
        "zone_matches_coordinates",
        "shot_zone",
        min_relevant=20,
        min_share=0.5,
        counted="kicks to a side have shot_zone and x_m on the same side",
        advice="One of the two looks flipped: x_m is negative to the taker's left.",
    ),
    SourceRule(
        "goals_are_inside_the_frame",
        "x_m",
        min_relevant=20,
        min_share=0.8,
        counted="goals are inside the frame",
        advice="x_m must be metres from the goal's middle, and z_m metres from the ground.",
    ),
    SourceRule(
        "dominant_side_is_favoured",
        "shot_zone",
        min_relevant=400,
        min_share=0.48,
        counted="kicks to a side go to the taker's dominant side",
        advice="Takers favour that side, so the shot side or the foot may be flipped.",
        is_critical=False,
    ),
)
