"""Slash commands by feature. A cog only passes its options on to an action."""

from quidbot.bot.cogs import (
    base,
    help,
    house_rules,
    match,
    presses,
    rolls,
    rosters,
    seasons,
    server_data,
    softcode,
    stories,
)

COGS: list[type[base.Cog]] = [
    presses.Presses,
    softcode.Softcode,
    *help.COGS,
    *house_rules.COGS,
    *match.COGS,
    *rolls.COGS,
    *rosters.COGS,
    *seasons.COGS,
    *server_data.COGS,
    *stories.COGS,
]
