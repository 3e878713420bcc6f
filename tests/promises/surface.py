"""Everything that a program or a habit can come to rely on, read from the running product."""

import asyncio
import inspect
import json

import typer.main
from discord.app_commands import Group
from typer.testing import CliRunner

import quidbot
from quidbot import cli, games
from quidbot.bot.cogs import COGS
from quidbot.cli.settings import PREFIX, Settings
from quidbot.features.common.buttons import DECLARED
from quidbot.features.match import buttons as match
from quidbot.features.presses import AREAS
from quidbot.rulebooks.tables import files_of
from quidbot.softcode.language import COMMANDS
from quidbot.softcode.table import ALIASES
from tests.bot.server import DATA

_DOCUMENTS = {
    "odds": ["odds", "7"],
    "odds --vs": ["odds", "7", "--vs", "5"],
    "simulate": ["simulate", "--matches", "5", "--seed", "1", "--workers", "1"],
    "roster check": ["roster", "check", str(DATA / "four-houses.csv")],
    **{f"{game} record": ["play", "--auto", "--seed", "1", "--game", game] for game in games.NAMES},
}


async def _registered():
    bot = quidbot.create_bot(":memory:")
    for cog in COGS:
        await bot.add_cog(cog(bot))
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
    yield from (f"{area} {verb}" for area, handlers in AREAS.items() for verb in handlers)
    yield from (name.replace(":", " ") for name in DECLARED if ":" in name)
    yield from (f"match {verb}" for verb in match.HANDLERS)


def _in_discord():
    for name, command in slash_commands().items():
        yield f"slash {name}"
        for option in getattr(command, "parameters", []):
            yield f"slash {name} {option.display_name}: {option.type.name}"
            if not option.required:
                yield f"slash {name} {option.display_name}: optional"
            yield from (f"slash {name} {option.display_name}={c.value}" for c in option.choices)
    yield from (f"button {name}" for name in buttons())
    yield from (f"softcode +{name}" for name in (*COMMANDS, *ALIASES))


def _in_games():
    for game in map(games.get, games.NAMES):
        yield from (f"game {game.name} move {word}" for word in (*game.verbs, *game.pages))
        yield from (f"game {game.name} ruling {word}" for word in game.rulings)
        yield from (f"game {game.name} table {name}" for name in files_of(game))
        for name, values in game.options.items():
            yield from (f"game {game.name} option {name}={value}" for value in values)


def _for_hosts():
    for name, command in shell_commands().items():
        yield f"shell {name}"
        for option in command.params:
            yield from (f"shell {name} {flag}" for flag in (*option.opts, *option.secondary_opts))
    yield from (f"setting {name}" for name in settings())
    for name in quidbot.__all__:
        arguments = inspect.signature(getattr(quidbot, name)).parameters
        yield from (f"python quidbot.{name}({argument}=)" for argument in arguments)


def _keys(value, path):
    """A pool's parts and the deck's titles are data, though they are keys."""
    if isinstance(value, list):
        yield from (key for each in value for key in _keys(each, f"{path}[]"))
    elif isinstance(value, dict) and not path.endswith((".pool", ".parts")):
        for key, each in value.items():
            if key.isidentifier() and key.islower():
                yield f"{path}.{key}"
                yield from _keys(each, f"{path}.{key}")


def _in_json():
    for name, arguments in _DOCUMENTS.items():
        printed = CliRunner().invoke(cli.app, [*arguments, "--json"], catch_exceptions=False).stdout
        yield from _keys(json.loads(printed), f"json {name} ")


def names():
    return {*_in_discord(), *_in_games(), *_for_hosts(), *_in_json()}
