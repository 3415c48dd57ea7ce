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


def lineage(stem: str) -> list[str]:
    """A name, then each that it may be a copy of: `club (1) - Copy`, `club (1)`, `club`."""
    shorter = _MARK.sub("", stem, count=1)
    return [stem, *lineage(shorter)] if shorter and shorter != stem else [stem]
