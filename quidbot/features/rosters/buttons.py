"""The buttons for characters, teams and imports. A `str` beside an id is a `stamp`."""

import hashlib
from enum import StrEnum

from quidbot.features.common.buttons import Button


class Group(StrEnum):
    PLAYING = "playing"
    MINE = "mine"
    UNOWNED = "unowned"
    RETIRED = "retired"


PASTE = Button[()]("roster:paste")
CONFIRM = Button[str, str]("roster:confirm")
CANCEL = Button[str]("roster:cancel")
NEXT_STEP = Button[()]("roster:next")  # Help says what it does.
SAME = Button[str, int, int]("roster:same")  # An entry's place, and the character that it means.

LIST = Button[Group, int, int]("roster:list")  # A team or 0, and a page.
SHEET = Button[int]("roster:sheet")
NEW = Button[()]("roster:new")
EDIT = Button[int]("roster:edit")
SAVE = Button[int, str]("roster:save")
CLAIM = Button[int]("roster:claim")
RELEASE = Button[int]("roster:release")
RETIRE = Button[int]("roster:retire")
RESTORE = Button[int]("roster:restore")
DELETE = Button[int]("roster:delete")
ERASE = Button[int]("roster:erase")
GROW = Button[int]("roster:grow")  # Seasons, which count the XP, say what it does.
RENAMED = Button[()]("roster:renamed")  # An alarm, on which matches redraw their boards.

WAITING = Button[()]("roster:waiting")
APPROVE = Button[int, str]("roster:approve")
DECLINE = Button[int, str]("roster:decline")
WITHDRAW = Button[int]("roster:withdraw")

HEAL = Button[int]("roster:heal")
REMOVE_SCAR = Button[int, str]("roster:scar")  # The Scar's origin.

TEAMS = Button[int]("roster:teams")  # A page.
TEAM = Button[int]("roster:team")
EDIT_TEAM = Button[int]("roster:team-edit")
SAVE_TEAM = Button[int, str]("roster:team-save")
RETIRE_TEAM = Button[int]("roster:team-retire")
RESTORE_TEAM = Button[int]("roster:team-restore")


def stamp(*texts: str) -> str:
    """Carried by a button, so that a press can tell whether what was shown still holds."""
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:16]
