"""Which mapping files speak for a sheet: its folders', its original's and its own."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from pathlib import Path

from spotkick.read.decoding import UnreadableError, decode
from spotkick.read.sheets.cells import usual_meaning
from spotkick.read.sheets.mapping import OPEN, STATEMENTS, Mapping
from spotkick.read.sheets.problems import Faults, SheetError, listing
from spotkick.read.sheets.vocabulary import WORDS
from spotkick.read.yaml_file import parse_yaml

FOLDER_STEM = "_folder"
_SUFFIXES = (".yml", ".yaml")
_OPEN_LINE = re.compile(rf"(?!\s*#).*: {OPEN}(?:\s+#.*|\s*)")
# What browsers, file managers and sync programs put in the name of a copy.
_COPY = "copy|kopie|copie|copia|cópia|kopia"
_COPY_MARK = re.compile(
    rf"^(?:{_COPY})(?: \(\d+\))? (?:of|von|van|de|di) "
    r"|\s*\(\d{1,3}\)$"  # Four digits are a year.
    rf"|\s*\([^()]*\b(?:{_COPY})\b[^()]*\)$"
    rf"|(?: - |[ _-])(?:{_COPY})(?: ?\d{{1,3}})?$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Settings:
    """A sheet's mapping files, the nearest last, and what they say together."""

    layers: dict[Path, Mapping]
    mapping: Mapping
    # The file that a message tells the user to edit.
    name: str


class MappingFiles:
    """The mapping files among `files`, each loaded once. `faults` has those that cannot be."""

    def __init__(self, files: Iterable[Path]) -> None:
        self._by_stem: dict[tuple[Path, str], list[Path]] = defaultdict(list)
        self._loaded: dict[Path, Mapping] = {}
        self.faults: dict[Path, Exception] = {}
        for path in files:
            if path.suffix.lower() in _SUFFIXES:
                self._by_stem[path.parent, path.stem.casefold()].append(path)

    def own(self, sheet: Path) -> list[Path]:
        """`pens.yml`, then `pens.csv.yml`, beside `pens.csv`."""
        return self._named(sheet.parent, sheet.stem) + self._named(sheet.parent, sheet.name)

    def inherited(self, sheet: Path) -> list[Path]:
        """The files of each sheet that this one is a copy of, the first original's first."""
        stems = reversed(lineage(sheet.stem)[1:])
        return [path for stem in stems for path in self.own(sheet.with_stem(stem))]

    def file_for(self, sheet: Path, has_namesake: bool) -> Path:
        """The file that speaks, or would speak, for this sheet and not for `pens.xlsx` too."""
        if has_namesake:
            return [Path(f"{sheet}.yml"), *self._named(sheet.parent, sheet.name)][-1]
        return [sheet.with_suffix(".yml"), *self.own(sheet)][-1]

    def strays(self, sheets: Iterable[Path]) -> list[Path]:
        """Files that speak for no folder and for none of `sheets`."""
        used = {path for sheet in sheets for path in self.own(sheet) + self.inherited(sheet)}
        named = (paths for (_, stem), paths in self._by_stem.items() if stem != FOLDER_STEM)
        return [path for paths in named for path in paths if path not in used]

    def settings(self, sheet: Path, as_copy: bool = True) -> Settings | None:
        """None if one of the sheet's files is at fault."""
        paths = [p for folder in reversed(sheet.parents) for p in self._named(folder, FOLDER_STEM)]
        beside: list[Path] = []
        for stem in lineage(sheet.stem) if as_copy else [sheet.stem]:
            beside = self.own(sheet.with_stem(stem)) + beside
            # A copy whose own file says how to read it has gone its own way.
            if any(self._says_how_to_read(path) for path in beside):
                break
        layers = {path: self._load(path) for path in paths + beside}
        if layers.keys() & self.faults.keys():
            return None
        mapping = reduce(lambda base, layer: layer.over(base), layers.values(), Mapping())
        nearest = next(filter(self._says_how_to_read, reversed(layers)), None)
        nearest = nearest or self.file_for(sheet, has_namesake=False)
        name = nearest.relative_to(sheet.parent, walk_up=True).as_posix()
        return Settings(layers, mapping, name)

    def _named(self, folder: Path, stem: str) -> list[Path]:
        paths = self._by_stem.get((folder, stem.casefold()), [])
        if len(paths) > 1:
            names = listing([path.name for path in paths])
            self.faults[paths[0]] = SheetError(f"several mapping files ({names}) clash. Keep one.")
        return paths

    def _says_how_to_read(self, path: Path) -> bool:
        given = self._load(path).model_fields_set
        return not given or not given <= STATEMENTS

    def _load(self, path: Path) -> Mapping:
        if path not in self._loaded:
            self._loaded[path] = Mapping()
            try:
                self._loaded[path] = load_mapping(decode(path.read_bytes())[0])
            except (UnreadableError, OSError) as error:
                self.faults[path] = error
        return self._loaded[path]


def load_mapping(text: str) -> Mapping:
    """Refuses one with open lines, or that translates into words which are not ours."""
    numbered = enumerate(text.splitlines(), start=1)
    if lines := [f"\n  line {n}: {x.strip()}" for n, x in numbered if _OPEN_LINE.fullmatch(x)]:
        raise SheetError(f"put your answer in place of each {OPEN}:{''.join(lines)}")
    mapping, faults = parse_yaml(text, Mapping), Faults()
    for column, words in WORDS.items():
        constants = (each.constants.get(column) for each in mapping.each_kick())
        for meaning in (*mapping.values.get(column, {}).values(), *constants):
            if meaning is not None and not usual_meaning(column, meaning):
                choices = f"choose from {', '.join(dict.fromkeys(words.values()))} or null"
                faults.append(SheetError(f"'{meaning}' is no {column}; {choices}."))
    faults.raise_all()
    return mapping


def lineage(stem: str) -> list[str]:
    """A name, then each that it may be a copy of: `club (1) - Copy`, `club (1)`, `club`."""
    shorter = _COPY_MARK.sub("", stem, count=1)
    return [stem, *lineage(shorter)] if shorter and shorter != stem else [stem]
