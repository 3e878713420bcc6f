"""Boards and charts as PNG. Drawing is slow to import, so nothing here loads until it is used."""

from quidbot.core.drawing import Drawing, Picture
from quidbot.core.match_card import MatchCard


def to_png(picture: Picture) -> bytes:
    """Blocks while it draws: call it off the event loop."""
    if isinstance(picture, Drawing):
        from quidbot.render import shapes

        return shapes.paint(picture)
    if isinstance(picture, MatchCard):
        from quidbot.render import match_card

        return match_card.paint(picture)
    raise TypeError(f"Nothing draws a {type(picture).__name__}")
