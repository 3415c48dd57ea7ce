"""Where each kick goes in a drawing of the goal. Lengths are centimetres, and y runs downwards."""

from collections import defaultdict
from math import ceil, sqrt
from types import SimpleNamespace as Row

from spotkick.pages.plan.wording import side_in_view

POST, BAR = 366, 244
# A wild miss is drawn at the edge of the picture.
SURROUND = 42
# Kicks with a side and no height lie on the grass, between these depths.
GRASS = (14, 88)
SPACING = 37
NUMBERED = 5
# Fewer kicks than this make no picture of a habit.
FEWEST_TO_SHOW = 4

Box = tuple[float, float, float, float]


def marks(kicks: list[Row], view: str, centre: float) -> list[Row]:
    """Of kicks that come latest first, those with a direction. The latest is drawn last, on top.

    Unless a mark `is_exact` only its zone is known, and its place within that means nothing.
    """
    places: dict[int, tuple[float, float, float]] = {}
    zoned: dict[Box, list[int]] = defaultdict(list)
    for index, kick in enumerate(kicks):
        if _is_exact(kick):
            x = 100 * kick.x_m * (-1 if view == "keeper" else 1)
            edge = POST + SURROUND
            places[index] = (max(-edge, min(x, edge)), -min(100 * kick.z_m, BAR + SURROUND), 1)
        elif kick.shot_zone:
            zoned[_box(kick, view, centre)].append(index)
    for box, indexes in zoned.items():
        places.update(zip(indexes, _packed(box, len(indexes)), strict=True))
    return [
        Row(kick=kicks[index], index=index, x=x, y=y, size=size, is_exact=_is_exact(kicks[index]))
        for index, (x, y, size) in sorted(places.items(), reverse=True)
    ]


def columns(centre: float) -> dict[str, tuple[float, float]]:
    """Each zone's edges, by its side of the picture."""
    return {"left": (-POST, -centre), "centre": (-centre, centre), "right": (centre, POST)}


def _is_exact(kick: Row) -> bool:
    return kick.x_m is not None and kick.z_m is not None


def _box(kick: Row, view: str, centre: float) -> Box:
    left, right = columns(centre)[side_in_view(kick.shot_zone, view)]
    if not kick.shot_height or kick.outcome in ("off_target", "post"):
        return left, right, *GRASS
    third = ("high", "middle", "low").index(kick.shot_height)
    return left, right, BAR * (third / 3 - 1), BAR * ((third + 1) / 3 - 1)


def _packed(box: Box, n: int) -> list[tuple[float, float, float]]:
    """Centred rows of n marks, each with its size, which shrinks until all fit."""
    left, right, top, bottom = box
    width, height = right - left, bottom - top
    n_rows = max(1, min(ceil(n * SPACING / width), round(sqrt(n * height / width) + 0.5)))
    per_row = ceil(n / n_rows)
    step = min(SPACING, width / per_row, height / n_rows)
    return [
        (
            (left + right) / 2 + step * (place % per_row - (per_row - 1) / 2),
            (top + bottom) / 2 + step * (place // per_row - (n_rows - 1) / 2),
            step / SPACING,
        )
        for place in range(n)
    ]
