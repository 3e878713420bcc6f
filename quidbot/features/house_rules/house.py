"""A server's own rules: its settings, laid over its uploads, laid over the default tables."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from quidbot import games
from quidbot.core.errors import Refusal
from quidbot.core.game import AnyGame
from quidbot.core.text import listed
from quidbot.core.words import find, fold, number, quoted
from quidbot.features.common import servers
from quidbot.features.common.request import Request
from quidbot.features.common.servers import ServerSettings
from quidbot.rulebooks.tables import SWITCH, compile_tables, entry_at, file_holding

Value = bool | int | str

DOING = "change house rules"
KEPT = "Open matches keep the rules they began with."


@dataclass(frozen=True)
class Setting:
    """A rule that a server can change without editing a file."""

    key: str  # Buttons carry it, so it never changes.
    label: str
    meaning: str
    allowed: range | tuple[str, ...] | None = None  # With none, it is on or off.

    @cached_property
    def paths(self) -> Mapping[str, str]:
        """Its entry in the tables of each game that has it."""
        rules = {name: games.get(name).house_rules.get(self.key) for name in games.NAMES}
        return {name: rule.path for name, rule in rules.items() if rule}

    def read(self, typed: str) -> Value:
        if isinstance(self.allowed, range):
            return number(typed, self.label, self.allowed[0], self.allowed[-1])
        if self.allowed:
            return find(typed, self.allowed, self.label)
        if fold(typed) not in SWITCH:
            raise Refusal(f"{self.label} must be on or off, not {quoted(typed)}.")
        return SWITCH[fold(typed)]

    def games(self, only: str = "") -> list[str]:
        if not only:
            return list(self.paths)
        chosen = games.get(only)
        if chosen.name not in self.paths:
            titles = listed(games.get(name).title for name in self.paths) or "the whole server"
            raise Refusal(f"{self.label} is a rule of {titles}, not of {chosen.title}.")
        return [chosen.name]


LEVEL = Setting(
    "level",
    "Level of play",
    "School teams earn House Points. Professionals earn League Points.",
    ("school", "professional"),
)
EDITION = Setting(
    "edition",
    "FS3 edition",
    "FS3 is the dice system. Keep 3.2 unless your players know 3.3 from AresMUSH.",
    ("3.2", "3.3"),
)
GROWTH = Setting("growth", "Characters grow", "Official matches earn XP, to spend on a sheet.")
HOUSE_RULES = [
    Setting("scenes", "Scenes", "Casts, captains' calls and a chase in stages."),
    Setting("snitch", "Snitch's value", "Points for the catch.", range(1001)),
    Setting("dusk", "Dusk", "From this round, Seekers always chase.", range(1, 21)),
    Setting("luck", "Luck", "Points to spend in each match.", range(11)),
    Setting("glory", "Glory's worth", "House or League Points for each.", range(101)),
    Setting("rolls", "Players roll", "Each presses for their own roll."),
    Setting("injuries", "Lasting injuries", "An injury outlasts its match."),
    GROWTH,
]
SETTINGS = {setting.key: setting for setting in (*HOUSE_RULES, LEVEL, EDITION)}


def named(typed: str) -> Setting:
    found = SETTINGS.get(fold(typed))
    return found or find(typed, SETTINGS.values(), "house rule", lambda each: each.label)


def spell(value: object) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


@dataclass
class House:
    settings: ServerSettings
    uploads: dict[str, str]

    @classmethod
    async def load(cls, request: Request) -> Self:
        return cls(await servers.settings(request.tx), await servers.uploads(request.tx))

    @classmethod
    async def to_change(cls, request: Request) -> Self:
        request.require_manager(DOING)
        return await cls.load(request)

    def compiled(self, game: AnyGame) -> str:
        return compile_tables(game, self.uploads, self.settings.house_rules.get(game.name))

    def require_sound(self, played: Iterable[AnyGame], way_out: str) -> None:
        for game in played:
            try:
                self.compiled(game)
            except Refusal as refusal:
                problem = f"That would not fit this server's uploaded tables:\n{refusal}"
                raise Refusal(f"{problem}\nNothing was changed. {way_out}") from None

    def chosen(self, setting: Setting, game: str) -> Value | None:
        return self.settings.house_rules.get(game, {}).get(setting.paths[game])

    def in_file(self, setting: Setting, game: str) -> object:
        return entry_at(games.get(game), setting.paths[game], self.uploads)

    def value(self, setting: Setting, game: str = games.MAIN) -> object:
        if setting is GROWTH:
            return self.settings.growth
        chosen = self.chosen(setting, game)
        return self.in_file(setting, game) if chosen is None else chosen

    def spelt(self, setting: Setting) -> str:
        values = {game: spell(self.value(setting, game)) for game in setting.paths}
        if len(set(values.values())) < 2:
            return spell(self.value(setting))
        return listed(f"{value} in {games.get(game).title}" for game, value in values.items())

    def choose(self, setting: Setting, game: str, value: Value | None) -> None:
        """A value that the file already has is not kept, so it will not mask a later upload."""
        rules = self.settings.house_rules.setdefault(game, {})
        rules.pop(setting.paths[game], None)
        if value is not None and value != self.in_file(setting, game):
            rules[setting.paths[game]] = value
        if not rules:
            del self.settings.house_rules[game]

    def wipe(self) -> None:
        """Back to the defaults, but for what `/setup` shows and the growth that sheets rest on."""
        kept = [(s, game, self.value(s, game)) for s in (LEVEL, EDITION) for game in s.paths]
        self.uploads, self.settings.house_rules = {}, {}
        for setting, game, value in kept:
            if value in (setting.allowed or ()):
                self.choose(setting, game, str(value))

    def overriding(self, file: str) -> list[tuple[Setting, str]]:
        """The settings that mask what this file says, each with the game that it does so in."""
        return [
            (setting, game)
            for setting in SETTINGS.values()
            for game, path in setting.paths.items()
            if file_holding(games.get(game), path) == file
            and self.chosen(setting, game) not in (None, self.in_file(setting, game))
        ]

    def overrides(self, files: Iterable[str]) -> list[str]:
        """The same, in words."""
        lines = [
            f"⚠️ The setting {setting.label} ({spell(self.chosen(setting, game))}) overrides the "
            f"{spell(self.in_file(setting, game))} in {file}."
            for file in files
            for setting, game in self.overriding(file)
        ]
        return list(dict.fromkeys(lines))


async def change(request: Request, setting: Setting, value: Value | None, game: str = "") -> House:
    """With no value, the file's own applies again."""
    house, names = await House.load(request), setting.games(game)
    if setting is GROWTH:
        house.settings.growth = bool(value)
    for name in names:
        house.choose(setting, name, value)
    house.require_sound(map(games.get, names), "Put the file right and upload it again, first.")
    await servers.save_settings(request.tx, house.settings)
    return house
