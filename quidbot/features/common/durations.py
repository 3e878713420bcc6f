"""Lengths of time, as people type and read them."""

import re

from quidbot.core.errors import Refusal
from quidbot.core.text import counted
from quidbot.core.words import quoted

MINUTE, HOUR, DAY = 60, 3600, 86400
SHORTEST, LONGEST = 10, 30 * DAY
_UNITS = {"day": DAY, "hour": HOUR, "minute": MINUTE, "second": 1}
_COUNT = r"([0-9]{1,7}(?:\.[0-9]{1,2})?)"
_PART = _COUNT + r" ?(d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)[ ,]*"


def read_duration(typed: str) -> int:
    text = typed.strip().lower()[:60]
    if not re.fullmatch(f"(?:{_PART})+", text):
        raise Refusal(f"{quoted(typed)} is not a length of time. Try 90s, 5m, 1h30m or 2d.")
    sizes = {name[0]: size for name, size in _UNITS.items()}
    seconds = round(sum(float(count) * sizes[unit[0]] for count, unit in re.findall(_PART, text)))
    if not SHORTEST <= seconds <= LONGEST:
        raise Refusal(f"Choose a time from {spell(SHORTEST)} to {spell(LONGEST)}.")
    return seconds


def spell(seconds: int) -> str:
    parts = []
    for name, size in _UNITS.items():
        count, seconds = divmod(seconds, size)
        parts += [counted(count, name)] if count else []
    return " ".join(parts)
