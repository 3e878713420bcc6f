"""`quidbot play`."""

from typing import Annotated

import typer

from quidbot.cli import arguments

app = typer.Typer()


@app.command()
def play(
    game: arguments.GameName = "abstract",
    roster: arguments.RosterFile = None,
    option: arguments.GameOptions = None,
    seed: arguments.Seed = None,
    db: arguments.DatabaseFile = None,
    auto: Annotated[bool, typer.Option("--auto", help="The computer plays every seat.")] = False,
    as_json: arguments.AsJson = False,
) -> None:
    """Play a match in the terminal, with + commands from the keyboard or standard input."""
    import asyncio

    from quidbot import games
    from quidbot.cli.terminal import session
    from quidbot.cli.terminal.server import Fixture

    fixture = Fixture(games.get(game), arguments.read_lineup(roster, option), seed)
    if auto:
        asyncio.run(session.watch(fixture, db, as_json=as_json))
    else:
        session.play(fixture, db, as_json=as_json)
