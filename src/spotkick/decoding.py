"""Turn the bytes of a user's file into text."""

import charset_normalizer

# Left to choose among all code pages, detection takes most Western names for Central European.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "cp1251"]


class UnreadableError(ValueError):
    """A file that cannot be read as it stands. The message does not name it."""


def decode(content: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text, and the encoding it was read in."""
    best = charset_normalizer.from_bytes(
        content,
        cp_isolation=[encoding] if encoding else _ENCODINGS,
        threshold=1.0,
        preemptive_behaviour=False,
    ).best()
    if best is None:
        raise UnreadableError(
            f"this is not text in {encoding or 'a usual encoding'}. Save it as UTF-8."
        )
    return str(best), best.encoding
