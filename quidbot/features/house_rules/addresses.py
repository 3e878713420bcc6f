"""What this area's buttons carry."""

from quidbot.core.view import Choice, Tone
from quidbot.features.rosters import addresses as roster

SERVER = "server"
PASTE = roster.button("Paste a list", "paste", tone=Tone.MAIN)


def address(verb: str, *parts: object) -> str:
    return ":".join(map(str, (SERVER, verb, *parts)))


def button(
    label: str, verb: str, *parts: object, tone: Tone = Tone.PLAIN, detail: str = ""
) -> Choice:
    return Choice(label, address(verb, *parts), tone=tone, detail=detail)
