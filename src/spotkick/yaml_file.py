"""Read a YAML file that a person typed, and explain its mistakes in their terms."""

import difflib
from collections.abc import Collection, Hashable, Iterable
from pathlib import Path
from typing import Any, ClassVar

import yaml
from pydantic import BaseModel, ValidationError

from spotkick.decoding import UnreadableError, decode


def require_known(names: Iterable[object], known: Collection[str], kind: str) -> None:
    for name in names:
        if name not in known:
            close = difflib.get_close_matches(str(name).lower(), known, n=1)
            advice = f"did you mean '{close[0]}'?" if close else f"choose from {', '.join(known)}"
            raise ValueError(f"'{name}' is not {kind}; {advice}")


class _TextLoader(yaml.SafeLoader):
    """Reads scalars as typed, null apart: YAML would make `no` false and `01` a number."""

    yaml_implicit_resolvers: ClassVar[dict[str, list[Any]]] = {  # type: ignore[misc]
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith(":null")]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        entries: dict[Hashable, Any] = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise UnreadableError(f"line {line}: give each word an entry of its own")
            if key.value in entries:
                raise UnreadableError(f"line {line}: '{key.value}' is given twice")
            if ":" in key.value and not key.style and value.value == "":
                raise UnreadableError(f"line {line}: put a space after the colon in '{key.value}'")
            entries[key.value] = self.construct_object(value, deep=True)
        return entries


def load_yaml[Model: BaseModel](path: Path, model: type[Model]) -> Model:
    """Raises UnreadableError, with the line or the setting at fault."""
    text, _ = decode(path.read_bytes())
    try:
        return model.model_validate(yaml.load(text, _TextLoader) or {})
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise UnreadableError(f"{line}this is not valid YAML ({error.problem})") from None
    except yaml.YAMLError as error:
        raise UnreadableError(f"this is not valid YAML ({error})") from None
    except ValidationError as error:
        raise UnreadableError("; ".join(map(_describe, error.errors()))) from None


def _describe(error: Any) -> str:
    place = ".".join(str(part) for part in error["loc"] if part != "[key]")
    if error["type"] == "value_error":
        cause = str(error["ctx"]["error"])
    elif error["type"] == "dict_type":
        cause = f"expected `name: value` pairs, not {error['input']!r}"
    else:
        cause = f"{error['msg'].replace('Input should', 'should')}, not {error['input']!r}"
    return f"{place}: {cause}" if place else cause
