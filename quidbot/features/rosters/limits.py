"""How much one server and one player may keep, and which names are free."""

from collections.abc import Iterable

from quidbot.core.errors import Refusal
from quidbot.core.text import command
from quidbot.core.words import fold, quoted
from quidbot.features.rosters.formats import MOST_SHEETS
from quidbot.features.rosters.formats.values import is_vacancy, read_name
from quidbot.features.rosters.store.rosters import Label, StoredTeam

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


def free_name(
    typed: str, kind: str, others: Iterable[Label | StoredTeam], keeping: int | None = None
) -> str:
    """`keeping` is the id of whoever is being renamed, who may change just their name's case."""
    name = read_name(typed)
    if not any(map(str.isalnum, name)):
        raise Refusal(f"Give the {kind} a proper name, with a letter or a digit in it.")
    wanted = fold(name)
    holder = next((other for other in others if fold(other.name) == wanted), None)
    if holder and holder.id != keeping:
        back = f", or bring them back with {command(f'{kind} restore')}" * holder.retired
        raise Refusal(
            f"There is already a {'retired ' * holder.retired}{kind} called {holder.name}. "
            f"Choose another name{back}."
        )
    if kind == "character" and is_vacancy(name) and not holder:
        raise Refusal(f"In a roster, {quoted(name)} means an empty place. Choose another name.")
    return name
