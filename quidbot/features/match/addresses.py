"""Until the last importer has moved to `buttons`."""

from quidbot.features.match.buttons import ALL_MINE as ALL_MINE
from quidbot.features.match.current import Match

GAME, MATCH = "play", "match"


def address(match: Match, action: str, seat: str = "", area: str = MATCH) -> str:
    if area == GAME:
        return f"play:{match.id}:{match.step_id}:{seat}:{action}"
    tail = {"panel": f":{seat}", "join": f":{seat}", "next": f":{match.step_id}"}
    return f"match:{action}:{match.id}{tail.get(action, '')}"
