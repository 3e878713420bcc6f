"""Names for new and renamed characters and teams."""

from collections.abc import Iterable

from quidbot.core.errors import Refusal
from quidbot.core.text import command
from quidbot.core.words import fold
from quidbot.features.rosters.formats.values import read_name
from quidbot.features.rosters.store.rosters import Label, StoredTeam


def free_name(
    typed: str, kind: str, others: Iterable[Label | StoredTeam], keeping: int | None = None
) -> str:
    """`keeping` is the id of whoever is being renamed, who may change just their name's case."""
    name = read_name(typed)
    if not any(map(str.isalnum, name)):
        raise Refusal(f"Give the {kind} a proper name, with a letter or a digit in it.")
    wanted = fold(name)
    for other in others:
        if fold(other.name) == wanted and other.id != keeping:
            back = f", or bring them back with {command(f'{kind} restore')}" * other.retired
            raise Refusal(
                f"There is already a {'retired ' * other.retired}{kind} called {other.name}. "
                f"Choose another name{back}."
            )
    return name
