"""`quidbot doctor` and `quidbot tables`."""

from pathlib import Path
from typing import Annotated

import typer

from quidbot.cli.arguments import DatabaseFile, read_file
from quidbot.core.text import counted, listed, plain

app = typer.Typer()
tables = typer.Typer(help="Work with edited tables off-line.", no_args_is_help=True)
app.add_typer(tables, name="tables")


@app.command()
def doctor(db: DatabaseFile = None) -> None:
    """Check the settings, database and tables. It changes nothing and never contacts Discord."""
    from quidbot.cli.checkup import Verdict, examine

    faults = 0
    for verdict, text in examine(db):
        faults += verdict is Verdict.FAULT
        print(f"{verdict:<6}{plain(text)}".replace("\n", "\n      "))
    print(f"\n{counted(faults, 'fault')} to put right." if faults else "\nReady to run.")
    raise typer.Exit(1 if faults else 0)


@tables.command()
def check(
    files: Annotated[list[Path], typer.Argument(help="Edited tables, checked together.")],
    game: Annotated[str, typer.Option(help="Which game, if the files' names do not say.")] = "",
) -> None:
    """Check tables as an upload would, down to a computer match on them."""
    from quidbot import games
    from quidbot.analysis.proving import prove
    from quidbot.rulebooks.copies import read_copies
    from quidbot.rulebooks.tables import MOST_BYTES

    def name(path: Path) -> str:
        folder = path.resolve().parent.name
        return f"{folder}-{path.name}" if folder in games.NAMES else path.name

    uploads = read_copies([(name(path), read_file(path, MOST_BYTES)) for path in files], game)
    titles = prove(uploads, uploads, {})
    print(f"No faults in {listed(uploads)}. The computer played {listed(titles)} to the end.")
