"""Read a YAML file that a person typed, and explain its mistakes in their terms."""

import difflib
from collections.abc import Collection, Hashable, Iterable
from pathlib import Path
from typing import Any, ClassVar

import yaml
from pydantic import BaseModel, ValidationError

from spotkick.read.decoding import UnreadableError, decode

# Pydantic's kinds of error, where its own words are a programmer's.
_EXPECTED = {
    "dict_type": "expected `name: value` pairs",
    "list_type": "expected a list, such as [one, two]",
    "string_type": "expected plain text",
    "string_too_short": "expected some text",
    **dict.fromkeys(["int_parsing", "int_type"], "expected a whole number"),
    **dict.fromkeys(["float_parsing", "float_type"], "expected a number"),
    **dict.fromkeys(["bool_parsing", "bool_type"], "expected true or false"),
}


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
    return parse_yaml(text, model)


def parse_yaml[Model: BaseModel](text: str, model: type[Model]) -> Model:
    try:
        return model.model_validate(yaml.load(text, _TextLoader) or {})
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise UnreadableError(f"{line}this is not valid YAML ({error.problem})") from None
    except yaml.YAMLError as error:
        raise UnreadableError(f"this is not valid YAML ({error})") from None
    except ValidationError as error:
        root = yaml.compose(text, _TextLoader)
        faults = (_describe(fault, root) for fault in error.errors())
        raise UnreadableError("; ".join(faults)) from None


def _describe(error: Any, root: yaml.Node | None) -> str:
    steps = [step for step in error["loc"] if step != "[key]"]
    place = ", ".join(f"entry {step + 1}" if isinstance(step, int) else step for step in steps)
    if error["type"] == "value_error":
        cause = str(error["ctx"]["error"])
    elif error["type"] == "missing":
        cause = "this is missing"
    else:
        wanted = _EXPECTED.get(error["type"]) or error["msg"].replace("Input should", "should")
        cause = f"{wanted}, not {_as_typed(error['input'])}"
    return ": ".join(filter(None, [_line_of(steps, root), place, cause]))


def _as_typed(value: object) -> str:
    kinds = {dict: "`name: value` pairs", list: "a list", type(None): "nothing"}
    return kinds.get(type(value)) or repr(value)


def _line_of(steps: list[str | int], node: yaml.Node | None) -> str | None:
    """The line of the innermost of these settings that the file has."""
    line = None
    for step in steps:
        if isinstance(node, yaml.MappingNode):
            children = {key.value.lower(): (key, value) for key, value in node.value}
        elif isinstance(node, yaml.SequenceNode):
            children = {str(place): (item, item) for place, item in enumerate(node.value)}
        else:
            break
        start, node = children.get(str(step).lower(), (None, None))
        if start:
            line = f"line {start.start_mark.line + 1}"
    return line
