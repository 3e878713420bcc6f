"""Copies of tables, on their way to someone's editor and back."""

import re
from collections.abc import Iterable
from functools import cache

from quidbot import games
from quidbot.core.errors import Ambiguous, Refusal, Unknown
from quidbot.core.game import AnyGame
from quidbot.core.text import listed, shorten
from quidbot.core.words import find, fold, quoted
from quidbot.rulebooks.tables import default_text, files_of, read_text, table_named

_ENDINGS = ("yaml", "yml")


@cache
def players_of() -> dict[str, list[AnyGame]]:
    """Every file that a server may replace, and the games that use it."""
    files: dict[str, list[AnyGame]] = {}
    for game in map(games.get, games.NAMES):
        for file in files_of(game).values():
            files.setdefault(file, []).append(game)
    return files


def games_using(files: Iterable[str]) -> list[AnyGame]:
    return list({game.name: game for file in files for game in players_of()[file]}.values())


def copy_name(file: str) -> str:
    """It names the game too, so that the copy finds its own way back."""
    return file.replace("/", "-")


def file_called(typed: str) -> str:
    """From "duel/rules.yaml", "duel rules", or just "deck", which is the main game's."""
    words = [word for word in re.findall(r"[a-z0-9]+", typed.lower()) if word not in _ENDINGS]
    main = files_of(games.get(games.MAIN))
    if len(words) == 1 and words[0] in main:
        return main[words[0]]
    files = {file.removesuffix(".yaml").replace("/", " "): file for file in players_of()}
    return files[find(" ".join(words) or typed, files, "table")]


def about(file: str) -> str:
    """The first sentence of the comment that a default table opens with."""
    opening = re.match(r"# (.+?)(\. |\.?\n)", default_text(file))
    return shorten(opening[1], 100) if opening else ""


def read_copies(copies: Iterable[tuple[str, bytes]], game: str = "") -> dict[str, str]:
    """Named contents, as text by the file that each replaces."""
    texts: dict[str, str] = {}
    for name, content in copies:
        file = identify(name, game)
        if file in texts:
            raise Refusal(f"Two of those files are both {file}. Send only one of them.")
        texts[file] = read_text(content, name)
    return texts


def identify(name: str, game: str = "") -> str:
    words = re.findall("[a-z]+", fold(name))
    if game := game or next((word for word in words if word in games.NAMES), ""):
        return table_named(games.get(game), name)
    files = {file for each in games.NAMES if (file := _in_game(each, name))}
    if len(files) == 1:
        return files.pop()
    if files:
        names = listed(map(copy_name, sorted(files)), "or")
        raise Ambiguous(f"{quoted(name)} could be {names}. Rename it, or say which game it is for.")
    raise Unknown(
        f"{quoted(name)} does not say which table it is. Give it the name that it was downloaded "
        "with, such as abstract-deck.yaml."
    )


def _in_game(game: str, name: str) -> str | None:
    try:
        return table_named(games.get(game), name)
    except Refusal:
        return None
