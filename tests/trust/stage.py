"""A server with a season, a finished match, a running one and a person of each standing."""

import sqlite3
from contextlib import closing

from quidbot.bot.components import components
from quidbot.core.view import Choice
from quidbot.features.common.request import Actor
from quidbot.features.rosters.store import rosters
from tests.bot.server import DATA
from tests.trust.people import SOMEONE
from tests.trust.uses import BUTTONS, COMMANDS


async def open_to_all(server):
    """As an admin can in Discord's own settings, which leaves only the bot's checks."""
    for command in await server.env.bot.tree.fetch_commands():
        server.guild.set_command_permissions(command.id, {server.guild.default_role: True})


def _require_unlocked(status, *_):
    """`backup` would try for ever, and block the event loop that the bot needs to let go."""
    assert status != sqlite3.SQLITE_BUSY, "The bot is still writing."


class Stage:
    def __init__(self, server):
        self.server, self.bot = server, server.env.bot

    async def set(self, roster=None, words="Flies low."):
        server = self.server
        self.corridor = server.guild.create_text_channel("corridor")
        role = server.guild.create_role("Referees")
        names = ("stranger", "player", "captain", "referee")
        self.people = {name: server.member(name) for name in names}
        self.people |= {"staff": server.member("staff", role), "manager": server.referee}
        player, captain, referee = (self.people[name] for name in names[1:])
        await open_to_all(server)
        await server.slash("setup", referee_role=role)
        await server.import_roster(content=roster or (DATA / "four-houses.csv").read_bytes())
        await server.slash("character claim", player, name="Effie")
        await server.slash("character claim", captain, name="Adela")
        await server.slash("character create", player, name="Newt", stats="Body 3")
        houses = "Gryffindor, Slytherin, Ravenclaw, Hufflepuff"
        await server.slash("season create", name=f"Cup {words}", teams=houses)
        await server.slash("season schedule", None, self.corridor, fixture="1", when="in 3 days")
        for until in ("Full time", "Round 2 · Declaration"):
            await server.slash(
                "match new", referee, home="Gryffindor", away="Slytherin", pace="post"
            )
            for person in (player, captain):
                await server.press(person, "Check in")
            await server.move_on_until(until)
        await player.submit_modal(await server.slash("pose add", player), {"pose": words})
        self.message = await player.send(server.channel, "She dives.")
        labels = await self.bot.service.do(Actor(server.guild.id), lambda r: rosters.labels(r.tx))
        self.ids = {"player": player.id, "newt": next(c.id for c in labels if c.name == "Newt")}
        self._watcher = sqlite3.connect(server.database)
        self._saved = sqlite3.connect(":memory:")
        self._watcher.backup(self._saved)
        self._version = self._data_version()
        return self

    def _data_version(self):
        return self._watcher.execute("PRAGMA data_version").fetchone()

    def reset(self):
        """Put the database back as it was set, and say whether it had been written to."""
        changed = self._data_version() != self._version
        if changed:
            self._saved.backup(self._watcher, progress=_require_unlocked)
            self._version = self._data_version()
        return changed

    def rows(self):
        """All that is stored for this server."""
        with closing(self._watcher.cursor()) as sql:
            tables = sql.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
            ours = "SELECT * FROM {} WHERE server = ?"
            return [
                sql.execute(ours.format(t), [self.server.guild.id]).fetchall() for [t] in tables
            ]

    async def command(self, name, person, channel=None):
        channel = channel or self.server.channel
        if not name.islower():
            message = (
                await person.send(channel, "Hi") if channel is not self.server.channel else None
            )
            return await person.context_menu(channel, name, message or self.message)
        someone = None if channel is self.server.channel else person
        return await person.slash(channel, name, **self.options(name, someone))

    def options(self, name, someone=None):
        someone = someone or self.people["player"]
        return {key: someone if v is SOMEONE else v for key, v in COMMANDS[name][1].items()}

    def address(self, name):
        return BUTTONS[name][1].format(**self.ids)

    async def button(self, name, person, channel=None):
        return await self.press(self.address(name), person, channel)

    async def press(self, address, person, channel=None):
        """On a message of its own, so that even a private button is open to all."""
        where = self.bot.get_partial_messageable((channel or self.corridor).id)
        message = await where.send(view=components([[Choice("Press", address)]]))
        return await person.click(message, label="Press")

    def one_of(self, allowed):
        """The manager, unless only others may."""
        return self.people["manager" if "manager" in allowed or not allowed else min(allowed)]

    def uses(self):
        """Each command and button: its name, who may use it, and how to."""
        yield from ((name, who, self.command) for name, (who, _) in COMMANDS.items())
        yield from ((name, who, self.button) for name, (who, _) in BUTTONS.items())
