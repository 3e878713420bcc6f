"""The table entries that a server can change without editing a file."""

from collections.abc import Mapping
from dataclasses import dataclass

from quidbot import games
from quidbot.core.errors import Refusal
from quidbot.core.text import listed
from quidbot.core.words import find, fold, number, quoted

Value = bool | int | str

_SWITCH = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}


@dataclass(frozen=True)
class Setting:
    key: str  # Buttons carry it, so it never changes.
    label: str
    meaning: str
    paths: Mapping[str, str]  # Its entry in each game that has it.
    allowed: range | tuple[str, ...] | None = None  # With none, it is on or off.
    ruling_in: tuple[str, ...] = (games.MAIN,)  # Where its default is ours, not the source's.

    def read(self, typed: str) -> Value:
        if isinstance(self.allowed, range):
            return number(typed, self.label, self.allowed[0], self.allowed[-1])
        if self.allowed:
            return find(typed, self.allowed, self.label)
        if fold(typed) not in _SWITCH:
            raise Refusal(f"{self.label} must be on or off, not {quoted(typed)}.")
        return _SWITCH[fold(typed)]

    def paths_in(self, game: str = "") -> Mapping[str, str]:
        """In one game, or else in all that have it."""
        if not game:
            return self.paths
        chosen = games.get(game)
        if chosen.name not in self.paths:
            titles = listed(games.get(name).title for name in self.paths)
            raise Refusal(f"{self.label} is a rule of {titles}, not of {chosen.title}.")
        return {chosen.name: self.paths[chosen.name]}


def spell(value: object) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


LEVEL = Setting(
    "level",
    "Level of play",
    "School teams earn House Points. Professionals earn League Points.",
    {"abstract": "rules.level"},
    ("school", "professional"),
    ruling_in=(),
)
EDITION = Setting(
    "edition",
    "FS3 edition",
    "FS3 is the dice system. Keep 3.2 unless your players know 3.3 from AresMUSH.",
    {"abstract": "fs3.edition", "camp": "fs3.edition"},
    ("3.2", "3.3"),
    ruling_in=(),
)
HOUSE_RULES = [
    Setting(
        "snitch",
        "Snitch's value",
        "Points for the catch.",
        {
            "abstract": "rules.snitch.points",
            "tokens": "rules.snitch_points",
            "grid": "rules.snitch.points",
        },
        range(1001),
    ),
    Setting(
        "dusk",
        "Dusk",
        "From this round, Seekers always chase.",
        {"abstract": "rules.snitch.dusk"},
        range(1, 21),
    ),
    Setting(
        "luck",
        "Luck",
        "Points to spend in each match.",
        {"abstract": "rules.luck"},
        range(11),
    ),
    Setting(
        "glory",
        "Glory's worth",
        "House or League Points for each.",
        {"abstract": "rules.glory.worth", "camp": "rules.glory.worth"},
        range(101),
        ruling_in=("abstract", "camp"),
    ),
    Setting(
        "rolls",
        "Players roll",
        "Each presses for their own roll.",
        {"abstract": "rules.players_roll"},
    ),
    Setting(
        "injuries",
        "Lasting injuries",
        "An injury outlasts its match.",
        {"abstract": "rules.lasting_injuries", "grid": "rules.lasting_injuries"},
        ruling_in=("abstract", "grid"),
    ),
]
SETTINGS = {setting.key: setting for setting in (*HOUSE_RULES, LEVEL, EDITION)}


def named(typed: str) -> Setting:
    found = SETTINGS.get(fold(typed))
    return found or find(typed, SETTINGS.values(), "house rule", lambda each: each.label)
