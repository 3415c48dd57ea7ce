"""The marks that browsers, file managers and sync programs put in the name of a copy."""

import re

_COPY = "copy|kopie|copie|copia|cópia|kopia"
_MARK = re.compile(
    rf"^(?:{_COPY})(?: \(\d+\))? (?:of|von|van|de|di) "
    r"|\s*\(\d{1,3}\)$"  # Four digits are a year.
    rf"|\s*\([^()]*\b(?:{_COPY})\b[^()]*\)$"
    rf"|(?: - |[ _-])(?:{_COPY})(?: ?\d{{1,3}})?$",
    re.IGNORECASE,
)


def original_stem(stem: str) -> str:
    """`club` for `club (1)`, `club - Copy`, `club copy 2` and `Copy of club`."""
    shorter = _MARK.sub("", stem)
    return original_stem(shorter) if shorter and shorter != stem else stem
