"""`quidbot verify`."""

from pathlib import Path
from typing import Annotated

import typer

from quidbot.cli.arguments import read_file

app = typer.Typer()


@app.command()
def verify(record: Annotated[Path, typer.Argument(help="A sealed match's JSON record.")]) -> None:
    """Check a sealed match's dice against its seed."""
    from quidbot.features.match import verify as records

    rolls, digest = records.verify(read_file(record))
    print(f"All {rolls} rolls follow from the seed.")
    print(f"Check that this is the hash posted when the match opened: {digest}")
