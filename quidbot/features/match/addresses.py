"""What a match's buttons carry: ids only, so that they outlive the process that drew them."""

from dataclasses import replace

from quidbot.core.view import Menu, Row
from quidbot.features.match.current import Match

GAME, MATCH = "play", "match"  # A game's own moves and pages, and what every match offers.
ALL_MINE = "*"  # In place of a seat.
ON_BEHALF = "~"  # Before a seat that the presser has chosen to act for.


def address(match: Match, action: str, seat: str = "", area: str = MATCH) -> str:
    return f"{area}:{match.row.id}:{match.step_id}:{seat}:{action}"


def addressed(match: Match, rows: list[Row], seat: str = "") -> list[Row]:
    """A game's rows, tied to this match and step, and by default to this seat."""
    stem = f"{GAME}:{match.row.id}:{match.step_id}"
    tied: list[Row] = []
    for row in rows:
        choices = [
            replace(choice, action=f"{stem}:{choice.seat or seat}:{choice.action}")
            for choice in (row.choices if isinstance(row, Menu) else row)
        ]
        tied.append(Menu(row.prompt, choices) if isinstance(row, Menu) else choices)
    return tied
