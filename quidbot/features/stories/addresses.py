"""What this area's buttons carry: ids only."""

from quidbot.features.match.current import Match


def address(match: Match, word: str, round: int = 0, seat: str = "", message: int = 0) -> str:
    return f"story:{word}:{match.row.id}:{round}:{seat}:{message}"
