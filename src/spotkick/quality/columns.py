"""The columns that a suite may name, and its values as those columns hold them."""

from datetime import date, datetime

from spotkick.read.yaml_file import require_known

_FLAGS = {"true": True, "false": False}


class Columns:
    def __init__(self, types: dict[str, str]) -> None:
        """`types` has DuckDB's type for each column."""
        self.types = types

    def named(self, name: object) -> str:
        require_known([str(name)], self.types, "a column")
        return str(name)

    def value(self, column: str, written: object) -> object:
        """YAML cannot know that 2024 is text as a season, and a number as a year."""
        text, kind = str(written), self.types[column]
        try:
            match kind:
                case "VARCHAR":
                    return text
                case "BOOLEAN":
                    return _FLAGS[text.lower()]
                case "DATE":
                    return datetime.combine(date.fromisoformat(text[:10]), datetime.min.time())
                case _:
                    return float(text)
        except (KeyError, ValueError):
            wanted = {"BOOLEAN": "true or false", "DATE": "dates such as 2024-08-17"}
            holds = wanted.get(kind, "numbers")
            raise ValueError(f"{column} holds {holds}, not '{text}'") from None

    def values(self, column: str, written: object) -> list[object]:
        if not isinstance(written, list | tuple):
            raise ValueError(f"expected a list, such as [one, two], not '{written}'")
        return [self.value(column, each) for each in written]
