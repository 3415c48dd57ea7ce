"""Makes posterior draws and data small enough to travel inside a web page."""

import base64
import gzip
import json

import numpy as np
from scipy.ndimage import gaussian_filter1d

# A density is drawn over its 95% interval and this share of it again on either side.
DENSITY_MARGIN = 0.4
DENSITY_BINS = 24
DENSITY_DIGITS = np.array(list("0123456789abcdefghijklmnopqrstuvwxyz"))
DRAW_STEPS = 127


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


def quantised(draws: np.ndarray) -> tuple[np.ndarray, np.ndarray, bytes]:
    """Each row as `start + step * byte`, which is off by at most half a step."""
    start = draws.min(axis=1).astype(float)
    step = np.maximum(draws.max(axis=1) - start, 1e-9) / DRAW_STEPS
    return start, step, np.rint((draws - start[:, None]) / step[:, None]).astype(np.uint8).tobytes()


def packed(content: bytes) -> str:
    return base64.b64encode(gzip.compress(content, compresslevel=6, mtime=0)).decode()


def packed_json(content: object) -> str:
    return packed(json.dumps(content, separators=(",", ":"), allow_nan=False).encode())
