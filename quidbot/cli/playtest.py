"""`quidbot odds` and `quidbot simulate`."""

import json
import secrets
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from quidbot import games
from quidbot.cli import arguments
from quidbot.core.errors import Refusal
from quidbot.core.text import plain

if TYPE_CHECKING:
    from quidbot.analysis.simulation import Trial
    from quidbot.analysis.summary import Summary
    from quidbot.core.game import AnyGame
    from quidbot.core.lineup import Lineup

app = typer.Typer()

Files = list[Path] | None
Values = list[str] | None


@app.command()
def odds(
    pool: Annotated[int, typer.Argument(min=1, max=100, help="How many dice.")],
    attribute: Annotated[
        int | None, typer.Option(min=1, max=4, help="The ruling attribute, which botches need.")
    ] = None,
    vs: Annotated[int | None, typer.Option(min=1, max=100, help="The opposing pool.")] = None,
    edition: Annotated[str | None, typer.Option(help="3.2 (the default) or 3.3.")] = None,
    as_json: arguments.AsJson = False,
) -> None:
    """Exact chances for an FS3 roll, plain or opposed."""
    from quidbot.core.words import find
    from quidbot.mechanics.fs3 import Fs3, Pool
    from quidbot.mechanics.odds import odds_json, odds_view
    from quidbot.rulebooks.tables import load_common

    fs3 = load_common(Fs3, "fs3")
    if edition:
        fs3 = replace(fs3, edition=find(edition, fs3.editions, "edition"))
    pools = Pool({"dice": pool}, attribute), Pool({"dice": vs}) if vs else None
    if as_json:
        print(json.dumps(odds_json(fs3, *pools), indent=2))
    else:
        view = odds_view(fs3, *pools)
        print(*map(plain, [view.title, *view.lines]), sep="\n")


@app.command()
def simulate(
    game: arguments.GameName = games.MAIN,
    roster: arguments.RosterFile = None,
    preset: Annotated[str | None, typer.Option(help="The built-in teams' sheets.")] = None,
    option: arguments.GameOptions = None,
    matches: Annotated[int, typer.Option(min=1, max=10_000_000, help="How many.")] = 1000,
    seed: arguments.Seed = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=256, help="By default, one for each core.")
    ] = None,
    tables: Annotated[Files, typer.Option("--table", help="A table of your own.")] = None,
    values: Annotated[Values, typer.Option("--set", help="As in rules.snitch.dusk=6.")] = None,
    vs_tables: Annotated[Files, typer.Option("--vs-table", help="Compare with this too.")] = None,
    vs_values: Annotated[Values, typer.Option("--vs-set", help="Compare with this too.")] = None,
    chart: Annotated[Path | None, typer.Option(help="Draw the result in this PNG file.")] = None,
    as_json: arguments.AsJson = False,
) -> None:
    """Play many computer matches and sum them up, or compare two sets of house rules."""
    from quidbot.analysis.simulation import Trial, cores

    played, lineup = games.get(game), _lineup(roster, preset, option)
    rules = [_house_rules(played, tables, values)]
    if vs_tables or vs_values:
        second = [*(tables or []), *(vs_tables or [])], [*(values or []), *(vs_values or [])]
        rules.append(_house_rules(played, *second))
    if chart and not chart.parent.is_dir():
        raise Refusal(f"There is no folder {chart.parent} for the chart. Check the path.")
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    trials = [Trial(played.name, each, lineup, seed) for each in rules]
    summaries = _run(trials, matches, workers or cores())
    if as_json:
        first, *other = (each.as_json() for each in summaries)
        document = {"game": played.name, "seed": seed, **first}
        print(json.dumps(document | ({"vs": other[0]} if other else {}), indent=2))
    else:
        _print(summaries, seed)
    if chart:
        _draw(summaries, chart)


def _lineup(roster: Path | None, preset: str | None, options: Values) -> "Lineup":
    from quidbot.rulebooks.practice import practice_lineup

    if roster and preset:
        raise Refusal("A roster has sheets of its own. Give either --roster or --preset.")
    if preset:
        return practice_lineup(preset, arguments.read_pairs(options))
    return arguments.read_lineup(roster, options)


def _house_rules(game: "AnyGame", tables: Files, values: Values) -> str:
    from quidbot.analysis.house_rules import compile_house_rules
    from quidbot.rulebooks.tables import read_text

    files = {path.name: read_text(arguments.read_file(path), path.name) for path in tables or []}
    return compile_house_rules(game, files, arguments.read_pairs(values))


def _run(trials: "list[Trial]", matches: int, workers: int) -> "list[Summary]":
    from rich.console import Console
    from rich.progress import Progress

    from quidbot.analysis import simulation

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Playing", total=matches * len(trials))
        return [
            simulation.simulate(trial, matches, workers, lambda done: bar.advance(task, done))
            for trial in trials
        ]


def _print(summaries: "list[Summary]", seed: int) -> None:
    from rich.console import Console
    from rich.table import Table

    from quidbot.analysis import report

    console = Console(markup=False, emoji=False, highlight=False)
    console.print(f"{report.heading(summaries)}, seed {seed}", style="bold")
    for rows in filter(None, (report.figures(summaries), report.moments(summaries))):
        headings = ("", "First rules", "Second rules") if summaries[1:] else ()
        table = Table(*headings, box=None, show_header=bool(headings), pad_edge=False)
        for name, row in rows.items():
            table.add_row(name, *row)
        console.print("", table)
    console.print(f"\n{report.footnote(summaries)}")


def _draw(summaries: "list[Summary]", path: Path) -> None:
    from quidbot.analysis.chart import chart
    from quidbot.render import to_png

    try:
        path.write_bytes(to_png(chart(*summaries)))
    except OSError as error:
        raise Refusal(f"Cannot write {path}: {error.strerror}. Choose another file.") from None
