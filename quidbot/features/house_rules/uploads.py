"""Downloading a table, and taking it back edited. It is proved between `admit` and `accept`."""

from collections.abc import Sequence

from quidbot import games
from quidbot.core.errors import Refusal
from quidbot.core.text import command, listed, small
from quidbot.core.view import Download, Menu, Row, View
from quidbot.core.words import find
from quidbot.features.common import servers
from quidbot.features.common.request import Request
from quidbot.features.house_rules import house_rules
from quidbot.features.house_rules.addresses import button
from quidbot.features.house_rules.house import KEPT, House
from quidbot.rulebooks.copies import copy_name, players_of
from quidbot.rulebooks.tables import Uploads, default_text, files_of

_ABOUT = {
    "abstract/rules.yaml": "Goals, glory, the Snitch and the length of a match",
    "abstract/determination.yaml": "The three tables of Fatigue and Performance",
    "abstract/offline.yaml": "What off-line players earn",
    "abstract/deck.yaml": "The Star Moments",
    "abstract/cues.yaml": "The lines that follow each player's roll",
    "common/fs3.yaml": "The dice",
    "common/injuries.yaml": "Injuries, healing and Scars",
}


async def names(request: Request) -> list[str]:
    return list(players_of())


async def of_game(request: Request, name: str = games.MAIN) -> View:
    game, house = games.get(name), await House.load(request)
    lines = ["Each is a text file of numbers and wording, in which a comment marks our rulings."]
    files = [
        button(file + " ✏️" * (file in house.uploads), "file", file, detail=_ABOUT.get(file, ""))
        for file in files_of(game).values()
    ]
    rows: list[Row] = [Menu("Download…", files), [button("House rules", "house")]]
    return View(f"{game.title}: tables", lines, rows)


async def download(request: Request, typed: str, *, default: bool = False) -> View:
    house, file = await House.load(request), find(typed, players_of(), "table")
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
        view.rows.append([button("Get the default", "original", file)])
    text = house.uploads[file] if own else default_text(file)
    view.downloads = [Download(copy_name(file), text.encode())]
    return view


async def admit(request: Request) -> House:
    request.require_manager(house_rules.DOING)
    return await House.load(request)


async def accept(request: Request, files: Uploads, proved: House, titles: Sequence[str]) -> View:
    """`proved` is what `admit` gave, and `titles` are the games that were played with both."""
    house = await admit(request)
    if (house.uploads, house.settings.house_rules) != (proved.uploads, proved.settings.house_rules):
        raise Refusal("The house rules changed while I was checking that. Upload it again.")
    for file, text in files.items():
        if text == default_text(file):
            house.uploads.pop(file, None)
            await servers.delete_upload(request.tx, file)
        else:
            house.uploads[file] = text
            await servers.save_upload(request.tx, file, text)
    lines = [
        *(_receipt(house, file) for file in files),
        *house.overrides(files),
        small(f"The computer played {listed(titles)} through to the end first. {KEPT}"),
    ]
    yielding = [
        button(f"Let {file} decide", "yield", file) for file in files if house.overriding(file)
    ]
    return View("Tables accepted", lines, [[*yielding, button("House rules", "house")]])


def _receipt(house: House, file: str) -> str:
    if file in house.uploads:
        return f"✓ New matches will use your {file}."
    return f"That {file} is the same as the default. If you edited it, save it and send it again."


def rejection(refusal: Refusal) -> View:
    lines = [*str(refusal).split("\n"), small("Nothing was changed. Put it right and try again.")]
    return View("Those tables were not accepted", lines)
