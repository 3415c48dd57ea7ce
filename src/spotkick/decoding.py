"""Turn the bytes of a user's file into text."""

import codecs
import json

import chardetng_py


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
    # As in a browser, byte order marks and UTF-16 are settled before the detector is asked.
    if (unicode := json.detect_encoding(content)) != "utf-8":
        return unicode
    return codecs.lookup(chardetng_py.detect(content, allow_utf8=True)).name
