"""A file's bytes as text."""

import chardet

from quidbot.core.errors import Refusal

_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
_ENCODINGS += ["cp1250", "cp1251", "cp1252", "mac-roman"]


def decode(data: bytes, name: str = "That file") -> str:
    found = chardet.detect(
        data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1, no_match_encoding=None
    )
    try:
        return data.decode(found["encoding"] or "utf-8")
    except UnicodeError:
        raise Refusal(f"{name} is damaged, or is not text. Save it as UTF-8.") from None
