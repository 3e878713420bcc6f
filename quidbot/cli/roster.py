"""`quidbot roster`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from quidbot.cli.arguments import AsJson, read_file
from quidbot.core.text import counted

if TYPE_CHECKING:
    from quidbot.features.rosters.formats import Entry, Roster

app = typer.Typer(help="Work with roster files off-line.", no_args_is_help=True)


@app.command()
def check(
    file: Annotated[Path, typer.Argument(help="CSV, TSV, xlsx, ods, xls, YAML or a pasted list.")],
    as_json: AsJson = False,
) -> None:
    """Read a roster as an import would, and show what it holds."""
    from quidbot.features.rosters.formats import MOST_BYTES, read_roster

    roster = read_roster(file.name, read_file(file, MOST_BYTES))
    if as_json:
        characters = [_character(entry) for entry in roster.entries]
        teams = [team.model_dump() for team in roster.teams]
        print(json.dumps({"characters": characters, "teams": teams}, indent=2))
    else:
        print("\n".join(_summary(roster)))
    for remark in roster.remarks:
        typer.echo(f"Note: {remark}", err=True)


def _character(entry: "Entry") -> dict[str, Any]:
    sheet = entry.over(None).model_dump(mode="json", exclude={"health", "id"})
    owner = None if entry.owner is None else str(entry.owner)  # JavaScript would round an id.
    return {
        "name": entry.name,
        "team": entry.team,
        **sheet,
        "retired": bool(entry.retired),
        "owner": owner,
        "details": entry.details,
    }


def _summary(roster: "Roster") -> list[str]:
    lines = []
    for team in [*(each.name for each in roster.teams), None]:
        members = [f"  {_line(entry)}" for entry in roster.entries if entry.team == team]
        if team or members:
            lines += [team or "No team", *members, ""]
    teams = counted(len(roster.teams), "team")
    return [*lines, f"{counted(len(roster.entries), 'character')} in {teams}."]


def _line(entry: "Entry") -> str:
    from quidbot.features.rosters.formats import write_abilities

    marks = [flag for flag in ("captain", "deputy", "reserve", "retired") if getattr(entry, flag)]
    marks += [f"@{entry.owner}"] if entry.owner else []
    year = f"year {entry.year}" if entry.year else None
    marks += filter(None, (entry.preset, year, entry.pronouns, entry.broom))
    rated = {name: rating for name, rating in entry.abilities.items() if rating}
    return (
        f"{(entry.position or '-').title():<7}{entry.name}"
        + (f" ({', '.join(marks)})" if marks else "")
        + (f": {write_abilities(rated, entry.ruling)}" if rated else "")
    )
