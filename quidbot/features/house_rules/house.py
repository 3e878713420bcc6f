"""A server's own rules: its settings, laid over its uploads, laid over the default tables."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from quidbot import games
from quidbot.core.errors import Refusal
from quidbot.core.game import AnyGame
from quidbot.core.text import listed
from quidbot.features.common import servers
from quidbot.features.common.request import Request
from quidbot.features.common.servers import ServerSettings
from quidbot.features.house_rules.settings import EDITION, LEVEL, SETTINGS, Setting, Value, spell
from quidbot.rulebooks.tables import compile_tables, entry_at, file_holding

KEPT = "Open matches keep the rules they began with."


@dataclass
class House:
    settings: ServerSettings
    uploads: dict[str, str]

    @classmethod
    async def load(cls, request: Request) -> Self:
        return cls(await servers.settings(request.tx), await servers.uploads(request.tx))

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
        chosen = self.chosen(setting, game)
        return self.in_file(setting, game) if chosen is None else chosen

    def spelt(self, setting: Setting) -> str:
        values = {game: spell(self.value(setting, game)) for game in setting.paths}
        if len(set(values.values())) == 1:
            return values[games.MAIN]
        return listed(f"{value} in {games.get(game).title}" for game, value in values.items())

    def choose(self, setting: Setting, game: str, value: Value | None) -> None:
        """A value that the file already has is not kept, so it will not mask a later upload."""
        rules = self.settings.house_rules.setdefault(game, {})
        rules.pop(setting.paths[game], None)
        if value is not None and value != self.in_file(setting, game):
            rules[setting.paths[game]] = value
        if not rules:
            del self.settings.house_rules[game]

    def wipe(self) -> dict[str, str]:
        """Back to the defaults, but for what `/setup` shows. Returns the uploads."""
        kept = [(s, game, self.value(s, game)) for s in (LEVEL, EDITION) for game in s.paths]
        removed, self.uploads, self.settings.house_rules = self.uploads, {}, {}
        for setting, game, value in kept:
            if value in (setting.allowed or ()):
                self.choose(setting, game, str(value))
        return removed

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
    house, names = await House.load(request), setting.paths_in(game)
    for name in names:
        house.choose(setting, name, value)
    house.require_sound(map(games.get, names), "Put the file right and upload it again, first.")
    await servers.save_settings(request.tx, house.settings)
    return house
