"""The rows of `data_checks`, and the words for each."""

from typing import Any, NamedTuple

import pandas as pd

from spotkick.quality.suite import Check

type Result = dict[str, Any]

MOST_SHOWN = 200


class Verdict(NamedTuple):
    success: bool
    n_checked: int
    unexpected: list[int] | None  # the rows' places; None for a check of a total, such as a mean
    observed: Any = None


def result_of(check: Check, scope: str, verdict: Verdict, kicks: pd.DataFrame) -> Result:
    found = _found(check, verdict, kicks)
    advice = "" if verdict.success else check.advice
    return {
        "check_name": check.meta.check or check.type,
        "scope": scope,
        "column_name": check.meta.column_name or next(iter(check.columns), None),
        "is_critical": check.is_critical,
        "success": verdict.success,
        "n_checked": verdict.n_checked,
        "n_unexpected": None if verdict.unexpected is None else len(verdict.unexpected),
        "detail": " ".join(filter(None, [check.description, found, advice])),
    }


def mistake_in(file: str, cause: str) -> Result:
    """A check that cannot be run stops the build, as its author relies on it."""
    return {
        "check_name": "suite_can_be_run",
        "scope": file,
        "is_critical": True,
        "success": False,
        "detail": f"{cause.rstrip('.')}{'' if cause.endswith('?') else '.'}",
    }


def _found(check: Check, verdict: Verdict, kicks: pd.DataFrame) -> str:
    if verdict.unexpected is None:
        return "" if verdict.observed is None else f"Found {_shown(verdict.observed)}."
    if not verdict.unexpected:
        return ""
    n, mostly = verdict.n_checked, float(check.kwargs.get("mostly", 1))
    found = f"That holds for {n - len(verdict.unexpected):,} of {n:,} kicks"
    found += f", and must for {100 * mostly:g}%." if mostly < 1 else "."
    if verdict.success:
        return found
    first = kicks.loc[min(verdict.unexpected)]
    found += f" The first to fail is {first.source_file}, row {first.source_row}"
    # A flag's value only repeats that it failed.
    values = [
        _shown(first[name]) for name in check.columns if not pd.api.types.is_bool(first[name])
    ]
    return f"{found}, which has {' and '.join(values)}." if values else f"{found}."


def _shown(value: Any) -> str:
    if isinstance(value, list):
        text = ", ".join(map(_shown, value)) or "nothing"
        return text if len(text) <= MOST_SHOWN else f"{text[:MOST_SHOWN]} ..."
    if pd.isna(value):
        return "nothing"
    if isinstance(value, float):
        return f"{value:g}"
    if isinstance(value, pd.Timestamp):
        return str(value.date())
    # A cell may hold control characters, which a terminal would obey.
    return repr(value) if isinstance(value, str) else str(value)
