"""A Discord bot that referees Quidditch for role-play communities.

`create_bot` is the only public name. Every submodule is internal, and may change in any release.
"""

from os import PathLike
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from quidbot.bot.client import QuidBot

__all__ = ["create_bot"]


def create_bot(
    database: str | PathLike[str] = "quidbot.db", message_content: bool = False
) -> "QuidBot":
    """The bot, not yet logged in. It creates the database and syncs its own commands.

    `message_content` says that the application has that intent, so that typed poses are logged.
    """
    from quidbot.bot.client import QuidBot
    from quidbot.bot.options import Options

    return QuidBot(Options.model_validate({"database": database}), message_content)
