"""Makes posterior draws and data small enough to travel inside a web page."""

import base64
import gzip
from typing import Any

import numpy as np
from scipy.ndimage import gaussian_filter1d

from spotkick.pages.shell.templating import as_json

# A density is drawn over its 95% interval and this share of it again on either side.
DENSITY_MARGIN = 0.4
DENSITY_BINS = 24
FEW_VALUES = 1000
DENSITY_DIGITS = np.array(list("0123456789abcdefghijklmnopqrstuvwxyz"))


def densities(draws: np.ndarray, lower: np.ndarray, upper: np.ndarray) -> list[str]:
    """A smoothed histogram of each row, as a base-36 digit a bin with the tallest at z."""
    width = np.maximum(upper - lower, 1e-9)[:, None]
    place = ((draws - lower[:, None]) / width + DENSITY_MARGIN) / (1 + 2 * DENSITY_MARGIN)
    # Two further bins catch the draws beyond either end.
    bins = np.clip(np.floor(place * DENSITY_BINS).astype(int) + 1, 0, DENSITY_BINS + 1)
    n_bins = DENSITY_BINS + 2
    cells = bins + n_bins * np.arange(len(draws))[:, None]
    counts = np.bincount(cells.ravel(), minlength=n_bins * len(draws)).reshape(-1, n_bins)
    heights = gaussian_filter1d(counts[:, 1:-1].astype(float), sigma=1, axis=1)
    heights /= np.maximum(heights.max(axis=1, keepdims=True), 1e-9)
    digits = DENSITY_DIGITS[np.rint(heights * (len(DENSITY_DIGITS) - 1)).astype(int)]
    return ["".join(row) for row in digits.tolist()]


def thousandths(log_odds: np.ndarray) -> np.ndarray:
    """Log-odds are published to a thousandth, so as whole thousandths they lose nothing."""
    return np.rint(1000 * log_odds).clip(-(2**15), 2**15 - 1).astype("<i2")


def planes(draws: np.ndarray) -> bytes:
    """All the low bytes and then all the high ones, which hardly vary and so compress well."""
    return draws.view(np.uint8).reshape(-1, 2).T.tobytes()


def as_table(columns: dict[str, list[Any]]) -> dict[str, str]:
    """Each column as JSON of its own, so that the page parses only those that it uses."""
    return {name: compact_json(_with_codes(column)) for name, column in columns.items()}


def _with_codes(column: list[Any]) -> list[Any] | dict[str, list[Any]]:
    """A column of few values, as those `values` and a code a row."""
    if any(isinstance(value, list) for value in column):
        return column
    code_of = {value: code for code, value in enumerate(dict.fromkeys(column))}
    is_text = any(isinstance(value, str) for value in code_of)
    if len(code_of) > (len(column) // 2 if is_text else FEW_VALUES):
        return column
    return {"values": list(code_of), "codes": [code_of[value] for value in column]}


def compact_json(content: object) -> str:
    return as_json(content, separators=(",", ":"), allow_nan=False)


def packed(content: bytes) -> str:
    return base64.b64encode(gzip.compress(content, compresslevel=6, mtime=0)).decode()
