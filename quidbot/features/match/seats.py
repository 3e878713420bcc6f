"""Who holds each seat, and whether they have turned up."""

from quidbot.core.errors import Forbidden
from quidbot.core.state import Control, Seat
from quidbot.core.text import command, listed
from quidbot.core.view import Choice, Menu, Row, View, say
from quidbot.core.words import fold
from quidbot.features.match.addresses import address
from quidbot.features.match.current import Match
from quidbot.features.match.store import matches
from quidbot.features.match.store.entries import By, Entry, Kind
from quidbot.features.rosters.store import rosters

WHOLE_SIDE = "side"


async def take(match: Match, who: str = "") -> View:
    """Take a free seat or a whole team. With no name, check in the seats already held."""
    match.require_step()
    user = match.request.user
    await rosters.link_owner(match.request.tx, match.request.actor.user_name, user)
    for seat in _wanted(match, who) if who else await _owned(match):
        await hand_over(match, seat, user)
    mine = match.seats_of(user)
    if not mine:
        return invitation(match, "You have no seat in this match yet.")
    await check_in(match, mine)
    how = "" if match.state.started else " The match starts at the referee's whistle."
    return say(f"You are playing {listed(seat.name for seat in mine)}.{how}")


async def check_in(match: Match, mine: list[Seat]) -> None:
    if all(seat.control is Control.PERSON and not seat.missed for seat in mine):
        return
    for seat in mine:
        turn_up(seat)
    full = all(s.control is Control.PERSON for s in match.state.seats.values() if not s.benched)
    if full and not match.state.started and match.play.game.fields_teams:
        match.play.close()
    await match.save(Entry(kind=Kind.SEATING, by=By.PLAYER, seats=[seat.id for seat in mine]))


def turn_up(seat: Seat) -> None:
    seat.control, seat.missed = Control.PERSON, 0


async def step_away(match: Match, who: str = "") -> View:
    """Go off-line. A character's owner keeps the seat; anyone else frees it."""
    match.require_step()
    mine = [s for s in match.seats_of(match.request.user) if not who or s is match.state.seat(who)]
    if not mine:
        raise Forbidden(f"You do not hold that seat. {command('panel')} shows the ones you do.")
    owned = await _owned(match)
    for seat in mine:
        seat.control = match.state.cover
        if seat not in owned:
            await hand_over(match, seat, None)
    await match.save(Entry(kind=Kind.SEATING, by=By.PLAYER, seats=[seat.id for seat in mine]))
    return say(
        f"The match will cover for {listed(seat.name for seat in mine)}. Come back any time."
    )


async def hand_over(match: Match, seat: Seat, user: int | None) -> None:
    if match.holders.get(seat.id) == user:
        return
    numbers = [each.person for each in match.state.seats.values() if each.person is not None]
    theirs = [each.person for each in match.seats_of(user)]
    seat.person = None if user is None else next(iter(theirs), max(numbers, default=0) + 1)
    match.handed_over.append(seat.id)
    if match.play.game.vacate:
        match.play.game.vacate(seat)
    if user is None:
        del match.holders[seat.id]
    else:
        match.holders[seat.id] = user
    await matches.save_holder(match.request.tx, match.row.id, seat.id, user)


def free(match: Match, side: int | None = None) -> list[Seat]:
    seats = match.state.seats.values()
    return [
        s for s in seats if s.id not in match.holders and not s.benched and side in (None, s.side)
    ]


def menu(match: Match) -> list[Row]:
    """A row that offers the free seats, if there are any."""
    sides = match.state.sides
    choices = [
        Choice(s.name, address(match, "join", s.id), detail=", ".join(standing(match, s)))
        for s in free(match)
    ] + [
        Choice(f"All of {side.name}", address(match, "join", f"{WHOLE_SIDE}{n}"))
        for n, side in enumerate(sides)
        if len(free(match, n)) > 1
    ]
    return [Menu("Take a seat", choices[:25])] if choices else []


def invitation(match: Match, cause: str) -> View:
    if rows := menu(match):
        return View(lines=[f"{cause} Take a free one to join in."], rows=rows)
    return say(f"{cause} Every seat is taken, but the referee can give you one.")


def standing(match: Match, seat: Seat) -> list[str]:
    """Such as Gryffindor, Chaser and captain."""
    parts = [match.state.sides[seat.side].name, seat.role, "captain" if seat.captain else ""]
    return [part for part in parts if part and part != seat.name]


def _wanted(match: Match, who: str) -> list[Seat]:
    for number, side in enumerate(match.state.sides):
        if fold(who) in (f"{WHOLE_SIDE}{number}", fold(side.name)) and free(match, number):
            return free(match, number)
    seat = match.state.seat(who)
    if match.holders.get(seat.id, match.request.user) != match.request.user:
        raise Forbidden(
            f"Someone else is playing {seat.name}. Take another seat, or ask the referee."
        )
    return [seat]


async def _owned(match: Match) -> list[Seat]:
    """The actor's own characters here, unless the referee has given them to someone else."""
    user = match.request.user
    owned = {each.sheet.id for each in await rosters.characters(match.request.tx, owner=user)}
    seats = match.state.seats.values()
    return [s for s in seats if s.character.id in owned and match.holders.get(s.id, user) == user]
