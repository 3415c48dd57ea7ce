"""Scores a grouping pair by pair, since in a total a false merge hides a missed one."""

from dataclasses import dataclass

import pandas as pd


@dataclass(frozen=True)
class Score:
    n_true: int
    n_made: int
    n_right: int

    @property
    def precision(self) -> float:
        return self.n_right / self.n_made if self.n_made else 1.0

    @property
    def recall(self) -> float:
        return self.n_right / self.n_true if self.n_true else 1.0

    def __add__(self, other: "Score") -> "Score":
        return Score(
            self.n_true + other.n_true, self.n_made + other.n_made, self.n_right + other.n_right
        )


def score(items: pd.DataFrame, among: pd.Series | None = None) -> Score:
    """`items` has a `truth` and what was `found`. A pair counts if either of its two is `among`."""

    def n_pairs(rows: pd.DataFrame, columns: list[str]) -> int:
        sizes = rows.groupby(columns).size()
        return int((sizes * (sizes - 1)).sum()) // 2

    others = items[:0] if among is None else items[~among]
    groupings = (["truth"], ["found"], ["truth", "found"])
    return Score(*(n_pairs(items, columns) - n_pairs(others, columns) for columns in groupings))


def numbered(sheets: dict[str, pd.DataFrame]) -> pd.DataFrame:
    """Every row of the sheets, with its `sheet` and a `note` of its own."""
    rows = pd.concat(sheets, names=["sheet"]).reset_index("sheet").reset_index(drop=True)
    return rows.assign(note=rows.index.astype(str))


def as_files(sheets: dict[str, pd.DataFrame]) -> dict[str, bytes]:
    """The sheets without their `true_` columns. Merging keeps notes, and never looks at them."""
    return {
        name: rows[[*sheets[name].filter(regex="^(?!true_)"), "note"]].to_csv(index=False).encode()
        for name, rows in numbered(sheets).groupby("sheet")
    }


def _rows_found(sheets: dict[str, pd.DataFrame], kicks: pd.DataFrame) -> pd.DataFrame:
    held = kicks[["kick_id", "duplicate_of", "taker_id", "keeper_id", "note"]].dropna(subset="note")
    held = held.assign(note=held["note"].str.split(" | ", regex=False)).explode("note")
    return numbered(sheets).merge(held, on="note", validate="one_to_one")


def kick_items(sheets: dict[str, pd.DataFrame], kicks: pd.DataFrame) -> pd.DataFrame:
    """A row of a sheet each. A possible duplicate counts once, so it is taken as merged."""
    rows = _rows_found(sheets, kicks)
    return rows.assign(truth=rows["true_kick"], found=rows["duplicate_of"].fillna(rows["kick_id"]))


def score_kicks(sheets: dict[str, pd.DataFrame], kicks: pd.DataFrame) -> Score:
    """A taker's two kicks in a match are `true_twins`, and only a minute tells them apart.

    So unless the two rows' minutes differ, they are right even if paired crosswise.
    """
    items = kick_items(sheets, kicks).reindex(columns=["truth", "found", "true_twins", "minute"])
    made = items.reset_index().merge(items.reset_index(), on="found").query("index_x < index_y")
    is_untold = ~((made["minute_x"] - made["minute_y"]).abs() > 0).fillna(False)
    is_crosswise = (made["true_twins_x"] == made["true_twins_y"]) & is_untold
    n_right = int(((made["truth_x"] == made["truth_y"]) | is_crosswise).sum())
    n_true = score(items).n_true
    return Score(n_true, len(made), min(n_right, n_true))


def player_items(sheets: dict[str, pd.DataFrame], kicks: pd.DataFrame) -> pd.DataFrame:
    """A player's name at one team in one sheet, each. His many kicks there are no links."""
    rows = _rows_found(sheets, kicks)
    roles = [
        rows.reindex(columns=["sheet", role, team, f"true_{role}", f"{role}_id"]).set_axis(
            ["sheet", "name", "team", "truth", "found"], axis=1
        )
        for role, team in (("taker", "team"), ("keeper", "opponent"))
    ]
    items = pd.concat(roles).dropna(subset=["name", "truth", "found"]).drop_duplicates()
    return items.reset_index(drop=True)
