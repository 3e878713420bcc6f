"""Lasting injuries in the Quidditch games: a Scar costs one roll, and inspires a later one."""

from collections.abc import Callable

from quidbot.core.errors import Refusal
from quidbot.core.game import Play, SeatT, StateT, TablesT, Verb
from quidbot.core.health import Health
from quidbot.core.text import signed
from quidbot.core.view import Choice
from quidbot.mechanics.injuries import Grit, Injuries


def verbs(
    ready: Callable[[Play[StateT, TablesT], SeatT], tuple[Injuries, Health | None, Grit | None]],
    apply: Callable[[Play[StateT, TablesT], SeatT, int, str], str],
) -> dict[str, Verb[StateT, SeatT, TablesT]]:
    """`scar` and `inspire`. `ready` refuses if it is not the time for either. `apply` gets the
    change to the roll and the deed, such as "Ann spends Inspiration", and confirms it."""

    def hurts(play: Play[StateT, TablesT], seat: SeatT) -> tuple[Injuries, Health, Grit]:
        table, health, grit = ready(play, seat)
        if health is None or grit is None:
            raise Refusal(
                "Scars and Inspiration need the house rule of lasting injuries, which is off."
            )
        return table, health, grit

    def scar(play: Play[StateT, TablesT], seat: SeatT, _: str) -> str:
        table, health, grit = hurts(play, seat)
        change = grit.invoke_in_flight(table, health)
        return apply(play, seat, change, f"{seat.name} invokes a Scar for 1 Inspiration")

    def inspire(play: Play[StateT, TablesT], seat: SeatT, _: str) -> str:
        table, _health, grit = hurts(play, seat)
        return apply(play, seat, grit.spend(table), f"{seat.name} spends Inspiration")

    return {
        "scar": Verb(scar, "scar", one_by_one=True, personal=True),
        "inspire": Verb(inspire, "inspire", one_by_one=True, personal=True),
    }


def choices(
    table: Injuries, health: Health | None, grit: Grit | None, unit: str = ""
) -> list[Choice]:
    """A button for each of the two that can be used. `unit` follows the number, as in " dice"."""
    offered = []
    if health and grit and not grit.why_not_invoke(table, health):
        offered.append(Choice(f"Invoke a Scar: {signed(table.quidditch.deadly)}{unit}", "scar"))
    if grit and grit.inspiration:
        offered.append(Choice(f"Inspiration: {signed(table.quidditch.inspired)}{unit}", "inspire"))
    return offered
