"""Downloading a table, taking it back edited, and going back to an earlier version of it."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from quidbot import games
from quidbot.core.errors import Refusal, Stale
from quidbot.core.text import CHANGED, command, listed, small
from quidbot.core.view import MENU_SIZE, Download, Menu, Row, Tone, View
from quidbot.features.common import servers
from quidbot.features.common.request import Request
from quidbot.features.house_rules import buttons, store
from quidbot.features.house_rules.house import KEPT, House
from quidbot.rulebooks.copies import about, copy_name, file_called, games_using, players_of
from quidbot.rulebooks.tables import Uploads, default_text, files_of

STILL_THERE = "What this server had is kept under Earlier versions."


async def names(request: Request) -> list[str]:
    return list(players_of())


async def of_game(request: Request, name: str = games.MAIN) -> View:
    game, house = games.get(name), await House.load(request)
    lines = ["Each is a text file of numbers and wording, in which a comment marks our rulings."]
    files = [
        buttons.FILE(file + f" {CHANGED}" * (file in house.uploads), file, detail=about(file))
        for file in files_of(game).values()
    ]
    rows: list[Row] = [Menu("Download…", files), [buttons.HOUSE("House rules")]]
    return View(f"{game.title}: the tables", lines, rows)


async def download(request: Request, typed: str, *, default: bool = False) -> View:
    house, file = await House.load(request), file_called(typed)
    own = file in house.uploads and not default
    played = players_of()[file]
    view = await of_game(request, played[0].name)
    view.lines = [
        f"Here is {'this server’s' if own else 'the default'} {file}, which is used by "
        f"{listed(game.title for game in played)}. Edit it in any plain text editor, keep its "
        f"name, and send it back with {command('houserules upload')}.",
        *([] if default else house.overrides([file])),
    ]
    if own:
        view.rows.append([buttons.ORIGINAL("Get the default", file)])
    view.rows += await earlier(request, file)
    text = house.uploads[file] if own else default_text(file)
    view.downloads = [Download(copy_name(file), text.encode())]
    return view


async def accept(request: Request, files: Uploads, proved: House, titles: Sequence[str]) -> View:
    """`titles` are the games that the computer played on these files and the `proved` rules."""
    house = await House.to_change(request)
    if (house.uploads, house.settings.house_rules) != (proved.uploads, proved.settings.house_rules):
        raise Refusal("The house rules changed while I was checking that. Upload it again.")
    if unedited := [
        f for f, text in files.items() if text == default_text(f) and f in house.uploads
    ]:
        line = (
            f"That {unedited[0]} is the same as the default, and this server has its own, so "
            "nothing was changed. If you edited it, save it and send it again."
        )
        back = buttons.RESET("Go back to the default", unedited[0], tone=Tone.RISKY)
        return View("Those tables were not accepted", [line], [[back]])
    lines = []
    for file, text in files.items():
        if text == default_text(file):
            lines += [f"That {file} is the same as the default. If you edited it, save it first."]
            continue
        house.uploads[file] = text
        replaced = await store.replace(request.tx, file, text, request.now)
        lines += [f"✓ New matches will use your {file}." + f" {STILL_THERE}" * replaced]
    lines += house.overrides(files)
    lines += [small(f"The computer played {listed(titles)} through to the end first. {KEPT}")]
    yielding = [
        buttons.YIELD(f"Let {file} decide", file) for file in files if house.overriding(file)
    ]
    rows = [[*yielding, buttons.HOUSE("House rules")], *await earlier(request, *files)]
    return View("Tables accepted", lines, rows)


def rejection(refusal: Refusal) -> View:
    lines = [*str(refusal).split("\n"), small("Nothing was changed. Put it right and try again.")]
    return View("Those tables were not accepted", lines)


async def earlier(request: Request, *files: str) -> list[Row]:
    """A menu of the versions of these files, or of any, if there are some."""
    versions = [v for v in await store.versions(request.tx) if not files or v.file in files]
    zone = ZoneInfo((await servers.settings(request.tx)).time_zone)
    entries = [
        buttons.VERSION(v.file, v.id, detail=_in_use_until(v, zone)) for v in versions[:MENU_SIZE]
    ]
    return [Menu("Earlier versions…", entries)] if entries else []


def _in_use_until(version: store.Version, zone: ZoneInfo) -> str:
    at = datetime.fromtimestamp(version.replaced_at, zone)
    return f"In use until {at.day} {at:%B %Y, %H:%M}"


async def show_version(request: Request, id: int) -> View:
    version, text = await _version(request, id)
    zone = ZoneInfo((await servers.settings(request.tx)).time_zone)
    view = View(f"An earlier {version.file}", [f"{_in_use_until(version, zone)}."])
    back = [buttons.RESTORE("Go back to this", id, tone=Tone.MAIN)] * request.actor.manager
    view.rows = [[*back, buttons.HOUSE("House rules")], *await earlier(request, version.file)]
    view.downloads = [Download(copy_name(version.file), text.encode())]
    return view


async def restore(request: Request, id: int) -> View:
    house = await House.to_change(request)
    version, text = await _version(request, id)
    house.uploads[version.file] = text
    house.require_sound(games_using([version.file]), "Go back on that table first.")
    replaced = await store.replace(request.tx, version.file, text, request.now)
    lines = [f"✓ New matches will use that {version.file}." + f" {STILL_THERE}" * replaced]
    rows = [[buttons.HOUSE("House rules")], *await earlier(request, version.file)]
    return View("House rules", [*lines, *house.overrides([version.file]), small(KEPT)], rows)


async def _version(request: Request, id: int) -> tuple[store.Version, str]:
    if found := await store.version(request.tx, id):
        return found
    raise Stale
