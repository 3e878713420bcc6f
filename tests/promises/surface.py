"""The commands, settings and buttons that there are, read from the running product."""

import asyncio

import typer.main
from discord.app_commands import Group

import quidbot
from quidbot import cli, games
from quidbot.bot.cogs import COGS
from quidbot.cli.settings import PREFIX, Settings
from quidbot.db.database import Database
from quidbot.features.common.buttons import DECLARED
from quidbot.features.common.request import Service


async def _registered():
    bot = quidbot.create_bot(":memory:")
    bot.service = Service(await Database.open(":memory:"), lambda: 0)
    for cog in COGS:
        await bot.add_cog(cog(bot))
    await bot.service.database.close()
    return bot.tree.get_commands()


def slash_commands():
    """By name, with message menus."""
    tops = asyncio.run(_registered())
    leaves = [leaf for top in tops for leaf in (top.commands if isinstance(top, Group) else [top])]
    return {each.qualified_name: each for each in sorted(leaves, key=lambda c: c.qualified_name)}


def shell_commands(command=None, name="quidbot"):
    command = command or typer.main.get_command(cli.app)
    if not hasattr(command, "commands"):
        return {name: command}
    inner = (shell_commands(each, f"{name} {word}") for word, each in command.commands.items())
    return {name: each for found in inner for name, each in found.items()}


def settings():
    fields = Settings.model_fields.items()
    return {field.validation_alias or PREFIX + name.upper(): field for name, field in fields}


def buttons():
    main = games.get(games.MAIN)
    yield from (f"play {word}" for word in (*main.verbs, *main.pages))
    yield from (
        name.replace(":", " ")
        for name in DECLARED
        if name != "play" and not name.startswith("test:")
    )
