"""Turn the bytes of a user's file into text."""

import codecs
import io
import json
from itertools import islice

import chardetng_py

# The detector reads only 7 MB a second, and learns nothing from a line without accents.
_LINES_JUDGED = 500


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
    accented = (line for line in io.BytesIO(content) if not line.isascii())
    telling = b"".join(islice(accented, _LINES_JUDGED))
    return codecs.lookup(chardetng_py.detect(telling, allow_utf8=True)).name
