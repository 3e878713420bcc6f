"""Options that several commands take, and reading the files that they name."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from quidbot.core.errors import Refusal

if TYPE_CHECKING:
    from quidbot.core.lineup import Lineup

GameName = Annotated[
    str, typer.Option("--game", help="abstract, tokens, grid, duel, skirmish or camp.")
]
RosterFile = Annotated[
    Path | None, typer.Option("--roster", help="Its first two teams play, home first.")
]
GameOptions = Annotated[
    list[str] | None, typer.Option("--option", help="One of the game's options, as NAME=VALUE.")
]
Seed = Annotated[int | None, typer.Option("--seed", help="The same seed gives the same dice.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
DatabaseFile = Annotated[Path | None, typer.Option("--db", help="The database file.")]


def read_file(path: Path, most_bytes: int = 50_000_000) -> bytes:
    """Reads one byte past the limit at most, so that a reader can refuse a huge file quickly."""
    try:
        with path.open("rb") as file:
            return file.read(most_bytes + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}. Check the path.") from None


def read_pairs(typed: list[str] | None) -> dict[str, str]:
    pairs = [each.partition("=") for each in typed or []]
    if not all(equals for _, equals, _ in pairs):
        raise Refusal("Write each option as NAME=VALUE.")
    return {name: value for name, _, value in pairs}


def read_lineup(roster: Path | None, options: list[str] | None = None) -> "Lineup":
    from quidbot.rulebooks.practice import practice_lineup

    if roster is None:
        return practice_lineup(options=read_pairs(options))

    from quidbot.core.lineup import Lineup
    from quidbot.features.rosters.formats import read_roster

    teams = read_roster(roster.name, read_file(roster)).as_teams()
    if len(teams) < 2:
        raise Refusal(f"{roster.name} needs two teams for a match, and has {len(teams)}.")
    return Lineup(teams=teams[:2], options=read_pairs(options))
