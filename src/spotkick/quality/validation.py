"""Runs checks through Great Expectations, on all sources together or on each."""

from collections.abc import Iterator
from typing import Any

import great_expectations as gx
import pandas as pd
from great_expectations.compatibility.pydantic import ValidationError
from great_expectations.data_context.types.base import (
    DataContextConfig,
    InMemoryStoreBackendDefaults,
    ProgressBarsConfig,
)
from great_expectations.expectations.registry import get_expectation_impl

from spotkick.quality.results import Verdict
from spotkick.quality.suite import VALUE_BY_VALUE, Check
from spotkick.read.yaml_file import require_known

_EVERY_UNEXPECTED_ROW = {
    "result_format": "COMPLETE",
    "exclude_unexpected_values": True,
    "partial_unexpected_count": 0,
    "return_unexpected_index_query": False,
}


class Validator:
    """Great Expectations in memory: no files, no progress bars, no usage statistics."""

    def __init__(self, kicks: pd.DataFrame) -> None:
        config = DataContextConfig(
            store_backend_defaults=InMemoryStoreBackendDefaults(init_temp_docs_sites=False),
            progress_bars=ProgressBarsConfig(globally=False),
            analytics_enabled=False,
        )
        context = gx.get_context(project_config=config, mode="ephemeral")
        asset = context.data_sources.add_pandas("warehouse").add_dataframe_asset("kicks")
        self._batches = asset.add_batch_definition_whole_dataframe("all")
        self._kicks = kicks

    def verdicts(self, check: Check) -> Iterator[tuple[str, Verdict]]:
        """For each scope with enough rows. Raises ValueError if the check cannot be run."""
        expectation = _expectation(check)
        rows = self._kicks[list(dict.fromkeys(["source", *check.columns]))]
        if check.condition:
            try:
                rows = rows[check.condition.holds(self._kicks)]
            except TypeError as error:
                raise ValueError("its row_condition compares values of two kinds") from error
        has_value = rows[check.columns].notna().all(axis=1)
        scopes = {
            name: own
            for name, own in _scopes(rows, check.meta.per_source).items()
            if len(own) >= check.meta.min_rows and has_value[own].sum() >= check.meta.min_values
        }
        if len(scopes) > 1 and check.type in VALUE_BY_VALUE:
            # A run takes 10 ms however few its rows, and there may be thousands of sheets.
            is_unexpected = pd.Series(False, rows.index)
            is_unexpected[self._run(expectation, rows).unexpected or []] = True
            for name, own in scopes.items():
                yield name, _share(is_unexpected[own[has_value[own]]], expectation.mostly)
        else:
            for name, own in scopes.items():
                yield name, self._run(expectation, rows.loc[own])

    def _run(self, expectation: Any, rows: pd.DataFrame) -> Verdict:
        batch = self._batches.get_batch({"dataframe": rows})
        outcome = batch.validate(expectation, result_format=_EVERY_UNEXPECTED_ROW)
        found, info = outcome.result, outcome.exception_info or {}
        # An error is reported as a failure, by itself or under the metric that raised it.
        for each in (info, *info.values()):
            if hasattr(each, "get") and each.get("raised_exception"):
                raise ValueError(f"Great Expectations says: {each.get('exception_message')}")
        if "element_count" not in found:
            return Verdict(bool(outcome.success), len(rows), None, found.get("observed_value"))
        n_checked = found["element_count"] - (found.get("missing_count") or 0)
        return Verdict(bool(outcome.success), n_checked, found.get("unexpected_index_list") or [])


def _expectation(check: Check) -> Any:
    kind = get_expectation_impl(check.type)
    shared = {*gx.expectations.Expectation.__fields__, "batch_id"}
    require_known(check.kwargs, sorted({*kind.__fields__} - shared), "one of its kwargs")
    try:
        return kind(**check.kwargs)
    except ValidationError as error:
        fault = error.errors()[0]
        raise ValueError(f"{fault['loc'][0]}: {fault['msg']}".removeprefix("__root__: ")) from None


def _scopes(rows: pd.DataFrame, per_source: bool) -> dict[str, pd.Index]:
    if not per_source:
        return {"all sources": rows.index}
    scopes = {str(name): rows.index[at] for name, at in rows.groupby("source").indices.items()}
    # Sheets too small to judge alone, such as one a match, are still judged together.
    if sum(name.startswith("sheets/") for name in scopes) > 1:
        scopes["all sheets"] = rows.index[rows["source"].str.startswith("sheets/")]
    return scopes


def _share(is_unexpected: pd.Series, mostly: float) -> Verdict:
    """As Great Expectations applies `mostly`."""
    n, unexpected = len(is_unexpected), is_unexpected.index[is_unexpected].tolist()
    return Verdict(not n or (n - len(unexpected)) / n >= mostly, n, unexpected)
