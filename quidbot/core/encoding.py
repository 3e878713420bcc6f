"""A file's bytes as text."""

from typing import NamedTuple

import chardet

from quidbot.core.errors import Refusal

_CERTAIN = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
_GUESSED = ["cp1250", "cp1251", "cp1252", "mac-roman"]


class Decoded(NamedTuple):
    text: str
    guessed: bool  # Its accents could have been read in more than one way.


def decode(data: bytes, name: str) -> Decoded:
    found = chardet.detect(
        data,
        include_encodings=_CERTAIN + _GUESSED,
        max_bytes=len(data) + 1,
        compat_names=False,
        no_match_encoding=None,
    )
    encoding = found["encoding"] or "utf-8"
    try:
        return Decoded(data.decode(encoding), encoding in _GUESSED)
    except UnicodeError:
        raise Refusal(f"{name} is damaged, or is not text. Save it as UTF-8.") from None
