"""What reaches the log."""

from quidbot.core.text import counted
from quidbot.games.grid.state import Grid, Player


def tell(play: Grid, line: str) -> None:
    play.log(f"R{play.state.round} {line}")


def aside(play: Grid, line: str) -> None:
    """Trivia, which is worth a line only when it comes of a person's own answer."""
    if play.state.question:
        tell(play, line)


def out_for(player: Player) -> str:
    return f"out for {counted(player.out, 'turn')}"
