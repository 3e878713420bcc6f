"""What this area's buttons carry."""

import hashlib

from quidbot.core.view import Choice, Tone

ROSTER = "roster"


def address(verb: str, *parts: object) -> str:
    return ":".join(map(str, (ROSTER, verb, *parts)))


def button(label: str, verb: str, *parts: object, tone: Tone = Tone.PLAIN) -> Choice:
    return Choice(label, address(verb, *parts), tone=tone)


def stamp(*texts: str) -> str:
    """Carried by a button, so that a press can tell whether what was shown still holds."""
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:16]
