"""Runs the rules through Great Expectations and words each result."""

from typing import Any

import great_expectations as gx
import pandas as pd
from great_expectations.data_context.types.base import (
    DataContextConfig,
    InMemoryStoreBackendDefaults,
    ProgressBarsConfig,
)

from spotkick.checks.rules import COLUMN_RULES, MIN_TELLING, SOURCE_RULES, ColumnRule, SourceRule

type Result = dict[str, Any]


def validate(kicks: pd.DataFrame, tallies: pd.DataFrame) -> list[Result]:
    """A result for each column rule, and for each source rule on each source it can judge."""
    validator = _Validator()
    results = [_check_column(validator, rule, kicks) for rule in COLUMN_RULES]
    for rule in SOURCE_RULES:
        results += _check_sources(validator, rule, tallies)
    return results


class _Validator:
    """Great Expectations in memory: no files, no progress bars, no usage statistics."""

    def __init__(self) -> None:
        config = DataContextConfig(
            store_backend_defaults=InMemoryStoreBackendDefaults(init_temp_docs_sites=False),
            progress_bars=ProgressBarsConfig(globally=False),
            analytics_enabled=False,
        )
        context = gx.get_context(project_config=config, mode="ephemeral")
        asset = context.data_sources.add_pandas("warehouse").add_dataframe_asset("rows")
        self._batches = asset.add_batch_definition_whole_dataframe("all")

    def unexpected_rows(self, expectation: Any, frame: pd.DataFrame) -> list[int]:
        """The index of each row of `frame` that fails the expectation."""
        batch = self._batches.get_batch({"dataframe": frame})
        outcome = batch.validate(expectation, result_format="COMPLETE")
        if not outcome.result:
            # An internal error is reported as a failure without a result.
            raise RuntimeError(f"Great Expectations could not run: {outcome.exception_info}")
        return outcome.result["unexpected_index_list"]


def _check_column(validator: _Validator, rule: ColumnRule, kicks: pd.DataFrame) -> Result:
    values = kicks[rule.column].dropna()
    # Each value is judged once, at the first row that has it.
    distinct = values.drop_duplicates().to_frame()
    expectation = getattr(gx.expectations, rule.expectation)(column=rule.column, **rule.arguments)
    first_rows = validator.unexpected_rows(expectation, distinct) if len(distinct) else []
    n_unexpected = int(values.isin(values[first_rows]).sum())
    detail = f"{rule.column} must be {rule.wanted}."
    if first_rows:
        first = kicks.loc[min(first_rows)]
        detail += (
            f" {first.source_file}, row {first.source_row}, has {first[rule.column]}"
            f" ({n_unexpected} such in all)."
        )
    return _result(rule, "all sources", not first_rows, len(values), n_unexpected, detail)


def _check_sources(validator: _Validator, rule: SourceRule, tallies: pd.DataFrame) -> list[Result]:
    judged = tallies[
        (tallies.check_name == rule.name)
        & (tallies.n_relevant >= rule.min_relevant)
        & (tallies.n_telling >= MIN_TELLING)
    ]
    if judged.empty:
        return []
    failed = validator.unexpected_rows(
        gx.expectations.ExpectColumnValuesToBeBetween(column="share", min_value=rule.min_share),
        judged.assign(share=judged.n_agreeing / judged.n_telling),
    )
    results = []
    for tally in judged.itertuples():
        success = tally.Index not in failed
        detail = f"{tally.n_agreeing} of {tally.n_telling} {rule.counted}."
        if not success:
            detail += f" {rule.advice}"
        n_unexpected = tally.n_telling - tally.n_agreeing
        results.append(_result(rule, tally.source, success, tally.n_telling, n_unexpected, detail))
    return results


def _result(
    rule: ColumnRule | SourceRule,
    scope: str,
    success: bool,
    n_checked: int,
    n_unexpected: int,
    detail: str,
) -> Result:
    return {
        "check_name": rule.name,
        "scope": scope,
        "column_name": rule.column,
        "is_critical": rule.is_critical,
        "success": success,
        "n_checked": n_checked,
        "n_unexpected": n_unexpected,
        "detail": detail,
    }
