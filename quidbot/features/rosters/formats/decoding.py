"""Turning a file's bytes into text, whichever program saved them."""

import codecs
import re
import unicodedata
from contextlib import suppress

from quidbot.core.errors import Refusal
from quidbot.core.words import quoted
from quidbot.features.rosters.formats.draft import Draft

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# In order of likelihood. General detectors misjudge a file that has only a few accents.
_LATIN = ("cp1252", "mac_roman", "cp1250", "cp850")
_OTHER_SCRIPTS = ["cp1251", "koi8_r", "cp1253", "cp1255", "cp1256", "cp874"]
_OTHER_SCRIPTS += ["cp932", "euc_jp", "gb18030", "big5", "cp949"]
_FOREIGN_WORD = re.compile(r"(?<![A-Za-z])[A-Za-z]*(?:[^\x00-\x7f][A-Za-z]*)+")
_READ_AS_WESTERN = re.compile("[Â-ô][\x80-¿Œ-™]+")
_TERMINAL_COLOUR = re.compile("\x1b\\[[0-9;]*m")  # Discord's coloured code blocks use these.
_SAMPLE = 20_000
_WAY_OUT = "Save it as “CSV UTF-8” or xlsx"


def decode(content: bytes, draft: Draft) -> str:
    """The text, with plain line ends. A guessed encoding gets a remark."""
    try:
        text = _decoded(content, draft).rstrip("\0\x1a")
    except UnicodeError:
        raise Refusal(f"{draft.file} is damaged or cut short. {_WAY_OUT}.") from None
    if "\0" in text:
        raise Refusal(f"{draft.file} holds NUL bytes, so it is damaged or not text. {_WAY_OUT}.")
    text = _TERMINAL_COLOUR.sub("", _repaired(text, draft)).lstrip("\ufeff")
    return re.sub("\r{1,2}\n|\r", "\n", text)


def _decoded(content: bytes, draft: Draft) -> str:
    for mark, encoding in _MARKS.items():
        if content.startswith(mark):
            return content.decode(encoding)
    even, odd = content[:400:2].count(0), content[1:400:2].count(0)
    if abs(even - odd) > len(content[:400]) // 8:
        return content.decode("utf-16-be" if even > odd else "utf-16-le")
    content = content.removeprefix(codecs.BOM_UTF8)
    with suppress(UnicodeError):
        return content.decode()
    encoding = _legacy_encoding(content, draft.file)
    text = _READ_AS_WESTERN.sub(_as_utf8, content.decode(encoding))  # Some rows may be UTF-8.
    word = _FOREIGN_WORD.search(text)
    draft.remark(
        f"The file is not UTF-8, so it was read as {encoding}. "
        f"If {quoted(word[0] if word else text)} looks wrong, save it as “CSV UTF-8”."
    )
    return text


def _legacy_encoding(content: bytes, file: str) -> str:
    sample = b"\n".join(line for line in content.splitlines() if not line.isascii())
    if b"\0" not in content and len(re.findall(rb"[\x80-\xff]{3}", sample[:_SAMPLE])) < 2:
        return min(_LATIN, key=lambda encoding: _oddness(sample, encoding))

    from charset_normalizer import from_bytes

    words = b" ".join(re.findall(rb"[\x80-\xff][\x40-\xff]*", sample[:_SAMPLE]))
    if best := from_bytes(words, cp_isolation=[*_OTHER_SCRIPTS, _LATIN[0]]).best():
        return best.encoding
    raise Refusal(f"{file} is not text in any encoding that can be recognised. {_WAY_OUT}.")


def _oddness(sample: bytes, encoding: str) -> float:
    """How many characters would stand where no name has them."""
    try:
        text = f" {sample.decode(encoding)[:_SAMPLE]} "
    except UnicodeError:
        return float("inf")
    text = _READ_AS_WESTERN.sub(_as_utf8, text)
    return sum(_is_odd(*text[n - 1 : n + 2]) for n, char in enumerate(text) if not char.isascii())


def _is_odd(before: str, char: str, after: str) -> bool:
    if unicodedata.category(char) in ("Lu", "Ll"):
        opens_word = not before.isalpha() and char.islower() and after.isalpha()
        return opens_word or (char.isupper() and before.islower())
    if char in "‘“":
        return before.isalpha()
    return char not in "’”–—…\xa0" and (before.isalpha() or after.isalpha())


def _repaired(text: str, draft: Draft) -> str:
    """Undoes a trip through a program that took UTF-8 for Windows text, as in "ZoÃ«"."""
    repaired = _READ_AS_WESTERN.sub(_as_utf8, text)
    if repaired == text or not _READ_AS_WESTERN.sub("", text).isascii():
        return text  # Such a trip garbles every accent in a file, not just some.
    draft.remark("The accents had been garbled by an earlier save, and were put right.")
    return repaired


def _as_utf8(garbled: re.Match[str]) -> str:
    with suppress(UnicodeError):
        raw = b"".join(c.encode("latin-1" if c <= "ÿ" else "cp1252") for c in garbled[0])
        # Other first letters pair up by chance, as in "ZOË’S".
        if len(raw) > 2 or garbled[0][0] in "ÂÃÄÅÐÑÎÏ":
            return raw.decode()
    return garbled[0]
