"""How much one server, and one player, may keep."""

from quidbot.core.errors import Refusal
from quidbot.core.text import command
from quidbot.features.rosters.formats import MOST_SHEETS

MOST_TEAMS = 100
MOST_UNAPPROVED = 5  # For one player.
MOST_CLAIMED = 10  # Staff can give a player more.


def check_sheets(total: int) -> None:
    if total > MOST_SHEETS:
        raise Refusal(
            f"That would make {total:,} characters, and a server holds {MOST_SHEETS:,}, retired "
            f"ones included. Staff can make room with {command('character delete')}."
        )


def check_teams(total: int) -> None:
    if total > MOST_TEAMS:
        raise Refusal(
            f"That would make {total:,} teams, and a server holds {MOST_TEAMS}, retired ones "
            f"included. Add fewer, or reuse an old one with {command('team rename')}."
        )
