"""Turn the bytes of a user's file into text."""

import chardet

# Left to choose among all code pages, detection goes astray on short lists of names.
_ENCODINGS = [
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("cp1250", "cp1251", "cp1252", "cp1254"),
]


class UnreadableError(ValueError):
    """A file that cannot be read as it stands. The message does not name it."""


def decode(content: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text, and the encoding it was read in."""
    name = encoding or encoding_of(content)
    try:
        return content.decode(name), name
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise UnreadableError(f"line {line} is not {name} text. Save it as UTF-8.") from None


def encoding_of(content: bytes) -> str:
    name = chardet.detect(
        content, include_encodings=_ENCODINGS, max_bytes=len(content) + 1, compat_names=False
    )["encoding"]
    if name is None:
        raise UnreadableError("this is not text, or it holds NUL characters. Save it as UTF-8.")
    return name
