"""An expectation's `row_condition`, as text or as the object that Great Expectations saves.

Great Expectations hands either to pandas' `query`, which runs any method that the text calls. So
a condition is parsed and applied here, and only comparisons are understood.
"""

import ast
import operator
from collections.abc import Callable
from functools import reduce
from typing import Any, NamedTuple

import pandas as pd

from spotkick.quality.columns import Columns

_OPERATORS: dict[str, Callable[[pd.Series, Any], pd.Series]] = {
    **{"==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le},
    **{">": operator.gt, ">=": operator.ge},
    "IN": pd.Series.isin,
    "NOT_IN": lambda values, listed: ~values.isin(listed),
}
_SIGNS = {
    **{ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="},
    **{ast.In: "IN", ast.NotIn: "NOT_IN"},
}
_JOINS = {ast.And: "and", ast.BitAnd: "and", ast.Or: "or", ast.BitOr: "or"}
_IS_NULL = {"isnull": True, "isna": True, "notnull": False, "notna": False}
_EXAMPLE = 'kick_type == "in_play" and (minute > 80 or team in ["A", "B"]) and foot.notnull()'


class Condition(NamedTuple):
    columns: set[str]
    holds: Callable[[pd.DataFrame], pd.Series]


def read_condition(written: object, columns: Columns) -> Condition:
    match written:
        case str(text) | {"type": "pass_through", "pass_through_filter": str(text)}:
            return read_condition(_as_object(text), columns)
        case {"type": "and" | "or" as word, "conditions": [_, *_] as listed}:
            parts = [read_condition(each, columns) for each in listed]
            join = operator.and_ if word == "and" else operator.or_
            return Condition(
                {name for part in parts for name in part.columns},
                lambda rows: reduce(join, (part.holds(rows) for part in parts)),
            )
        case {"type": "nullity", "column": {"name": name}, "is_null": "true" | "false" as is_null}:
            name = columns.named(name)
            return Condition({name}, lambda rows: rows[name].isna() == (is_null == "true"))
        case {"column": {"name": name}, "operator": str(sign)} if sign in _OPERATORS:
            return _comparison(columns.named(name), sign, written, columns)
    raise _not_understood(written)


def _comparison(name: str, sign: str, written: Any, columns: Columns) -> Condition:
    compare, takes_list = _OPERATORS[sign], sign.endswith("IN")
    match written:
        case {"other_column": {"name": other}} if not takes_list:
            pair = [name, columns.named(other)]
            return Condition(
                set(pair),
                lambda rows: compare(rows[name], rows[other]) & rows[pair].notna().all(axis=1),
            )
        case {"parameter": given} if given is not None:
            value = (columns.values if takes_list else columns.value)(name, given)
            return Condition({name}, lambda rows: compare(rows[name], value))
    raise _not_understood(written)


def _as_object(text: str) -> dict:
    try:
        return _translated(ast.parse(f"({text}\n)", mode="eval").body)
    except (SyntaxError, ValueError, TypeError, KeyError, RecursionError):
        raise _not_understood(text) from None


def _translated(node: ast.expr) -> dict:
    match node:
        case ast.BoolOp(op, parts):
            return {"type": _JOINS[type(op)], "conditions": [*map(_translated, parts)]}
        case ast.BinOp(left, op, right):
            return {"type": _JOINS[type(op)], "conditions": [*map(_translated, (left, right))]}
        case ast.Call(ast.Attribute(subject, method), [], []):
            is_null = str(_IS_NULL[method]).lower()
            return {"type": "nullity", "column": _column(subject), "is_null": is_null}
        case ast.Compare(left, [sign], [right]):
            compared = {"column": _column(left), "operator": _SIGNS[type(sign)]}
            if isinstance(right, ast.Name | ast.Call):
                return compared | {"other_column": _column(right)}
            return compared | {"parameter": ast.literal_eval(right)}
    raise ValueError


def _column(node: ast.expr) -> dict:
    match node:
        case ast.Name(name) | ast.Call(ast.Name("col"), [ast.Constant(str(name))], []):
            return {"name": name}
    raise ValueError


def _not_understood(written: object) -> ValueError:
    return ValueError(
        f"the row_condition `{written}` is not understood. It may only compare columns, as in "
        f"`{_EXAMPLE}`"
    )
