"""Who holds each seat, and whether they have turned up."""

from collections.abc import Sequence

from quidbot.core.errors import Forbidden, Personal
from quidbot.core.state import Control, Seat
from quidbot.core.text import command, listed, when
from quidbot.core.view import MENU_SIZE, Choice, Menu, Row, Tone, View, say
from quidbot.core.words import fold
from quidbot.features.match import ticks
from quidbot.features.match.buttons import CANCEL, JOIN, LEAVE_ANYWAY
from quidbot.features.match.current import Match
from quidbot.features.match.store import entries
from quidbot.features.match.store.entries import STEPPED_AWAY, By, Entry, Kind
from quidbot.features.rosters.store import rosters

WHOLE_SIDE = "side"
_MOST_NAMED = 4
WOULD_PLAY_OUT = "Nobody else is playing, so the computer would play all the rest at once."


async def take(match: Match, who: str = "") -> View:
    """Take a free seat or a whole team. With no name, check in the seats already held."""
    match.require_step()
    actor, user = match.request.actor, match.request.user
    # Anyone can claim a character once the lobby is open, so owning one is no way across.
    barred = await _barred_sides(match)
    for seat in entitled(match, owned(match)):
        if seat.side not in barred:
            hand_over(match, seat, user)
    for seat in await _wanted(match, who) if who else []:
        hand_over(match, seat, user)
    mine = match.seats_of(user)
    if not mine:
        return await invitation(match, "You have no seat in this match yet.")
    await rosters.link_owner(match.request.tx, actor.user_name, user)
    await check_in(match, mine)
    how = "" if match.state.started else " The match starts at the referee's whistle."
    if across := listed(seat.name for seat in owned(match) if seat not in mine):
        how += f" This match counts, so only the referee can let you also play {across}."
    return say(f"You are playing {listed(seat.name for seat in mine)}.{how}")


def entitled(match: Match, theirs: list[Seat]) -> list[Seat]:
    """Of one owner's characters. Anyone can claim one, so that is no way into both teams."""
    if not (match.row.official and match.play.game.fields_teams):
        return theirs
    vouched = [seat for seat in theirs if not match.stored[seat.id].claimed]
    sides = {seat.side for seat in vouched or theirs[:1]}
    return [seat for seat in theirs if seat.side in sides]


async def _wanted(match: Match, who: str) -> list[Seat]:
    user, sides = match.request.user, enumerate(match.state.sides)
    teams = [free(match, n) for n, s in sides if fold(who) in (f"{WHOLE_SIDE}{n}", fold(s.name))]
    wanted = next(filter(None, teams), None) or [match.state.seat(who)]
    seat = wanted[0]
    if match.holders.get(seat.id) == user:
        return wanted
    if is_taken(match, seat) and seat not in owned(match):
        raise Forbidden(
            f"Someone else is playing {seat.name}. Take another seat, or ask the referee."
        )
    if seat.side in await _barred_sides(match):
        ours = match.state.sides[min(await _sides_played(match))]
        raise Forbidden(
            f"This match counts, and you play for {ours.name}. Only the referee can give you a "
            f"seat on another side, with {command('referee give')}."
        )
    return wanted


async def _barred_sides(match: Match) -> set[int]:
    """In an official match, whoever plays for one side takes no seat on another."""
    if not match.row.official or await match.is_referee():
        return set()
    played = await _sides_played(match)
    return {side for side in range(len(match.state.sides)) if played - {side}}


async def _sides_played(match: Match) -> set[int]:
    """Those on which the actor has a seat, or has played one."""
    user, seats = match.request.user, match.state.seats
    played = await entries.seats_played(match.request.tx, match.id)
    past = [seats[seat] for seat, users in played.items() if user in users and seat in seats]
    return {seat.side for seat in (*match.seats_of(user), *past)}


async def require_impartial(match: Match, forced: list[Seat]) -> None:
    """In a game with no standing defaults, a referee who plays cannot move for an opponent."""
    others = [
        seat
        for seat in forced
        if seat.control is Control.PERSON
        and match.holders.get(seat.id) not in (None, match.request.user)
    ]
    if match.play.game.covers_absence or not match.state.started or not others:
        return
    mine, deadline = await _sides_played(match), match.row.clock.deadline
    if mine and (opponents := [seat.name for seat in others if seat.side not in mine]):
        wait = f"The clock moves on {when(deadline)}" if deadline else "Wait for them"
        raise Personal(
            f"You are playing against {listed(opponents)}, so you cannot move for them. {wait}, "
            "or staff who are not playing can step in."
        )


async def check_in(match: Match, mine: list[Seat]) -> None:
    if not match.handed_over and all(s.control is Control.PERSON and not s.missed for s in mine):
        return
    for seat in mine:
        turn_up(seat)
    if not match.state.started and match.play.game.fields_teams:
        match.row.clock.answered = not match.waiting.seats()
    await ticks.save(
        match, Entry(kind=Kind.SEATING, by=By.PLAYER, seats=[seat.id for seat in mine])
    )


async def come_back(match: Match) -> None:
    """Any button does this for someone who has gone quiet. It leaves a seat on Auto alone."""
    mine = match.seats_of(match.request.user)
    if match.play.step and (quiet := [s for s in mine if s.control is Control.NOBODY or s.missed]):
        await check_in(match, quiet)


def turn_up(seat: Seat) -> None:
    seat.control, seat.missed = Control.PERSON, 0


def unattended(match: Match, leaving: Sequence[Seat] = ()) -> bool:
    """Whether the computer would play on to the end, with nothing to stop for."""
    staying = [
        seat for seat in match.state.seats.values() if seat not in leaving and not seat.out_for_good
    ]
    stops = match.play.game.covers_absence or match.state.ending
    return not (stops or any(seat.control is Control.PERSON for seat in staying))


def confirmation(match: Match, warning: str, yes: Choice) -> View:
    return View(lines=[warning], rows=[[yes, CANCEL("Cancel", match.id)]])


async def leave(match: Match, who: str = "") -> View:
    leaving = _mine(match, who)
    if match.state.started and unattended(match, leaving):
        yes = LEAVE_ANYWAY("Let it finish", match.id, who and leaving[0].id, tone=Tone.RISKY)
        return confirmation(match, WOULD_PLAY_OUT, yes)
    return await step_away(match, who)


async def step_away(match: Match, who: str = "") -> View:
    """Go off-line. A character's owner keeps the seat; anyone else frees it."""
    mine, own = _mine(match, who), owned(match)
    for seat in mine:
        seat.control, seat.missed = match.state.cover, 0
        if seat not in own:
            hand_over(match, seat, None)
    left = [seat.id for seat in mine]
    await ticks.save(match, Entry(kind=Kind.SEATING, by=By.PLAYER, seats=left, move=STEPPED_AWAY))
    return say(f"The match will cover for {listed(s.name for s in mine)}. Come back any time.")


def _mine(match: Match, who: str) -> list[Seat]:
    match.require_step()
    mine = [s for s in match.seats_of(match.request.user) if not who or s is match.state.seat(who)]
    if not mine:
        raise Forbidden(f"You do not hold that seat. {command('panel')} shows the ones you do.")
    return mine


def hand_over(match: Match, seat: Seat, user: int | None) -> None:
    """It is stored with the next entry."""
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


def free(match: Match, side: int | None = None) -> list[Seat]:
    seats = [s for s in match.state.seats.values() if not s.benched and side in (None, s.side)]
    return [seat for seat in seats if not is_taken(match, seat)]


def is_taken(match: Match, seat: Seat) -> bool:
    stored = match.stored.get(seat.id)
    return seat.id in match.holders or bool(stored and (stored.owner or stored.owner_name))


def owned(match: Match) -> list[Seat]:
    """The actor's own characters here, unless the referee has given them to someone else."""
    user, name = match.request.user, fold(match.request.actor.user_name)
    return [
        match.state.seats[seat]
        for seat, stored in match.stored.items()
        if stored.owner == user or (stored.owner is None and stored.owner_name == name)
        if match.holders.get(seat, user) == user
    ]


def menu(match: Match) -> list[Row]:
    """A row that offers the free seats, if there are any."""
    choices = [JOIN(s.name, match.id, s.id, detail=", ".join(place(match, s))) for s in free(match)]
    choices += [
        JOIN(f"All of {side.name}", match.id, f"{WHOLE_SIDE}{n}")
        for n, side in enumerate(match.state.sides)
        if len(free(match, n)) > 1
    ]
    return [Menu("Take a seat", choices[:MENU_SIZE])] if choices else []


async def invitation(match: Match, cause: str) -> View:
    if rows := menu(await ticks.as_shown(match)):
        return View(lines=[f"{cause} Take a free one to join in."], rows=rows)
    return say(f"{cause} Every seat is taken, but the referee can give you one.")


def in_brief(match: Match, some: list[Seat]) -> str:
    """Such as "all of Gryffindor, Ann and others"."""
    names = []
    for number, side in enumerate(match.state.sides):
        team = [s for s in match.state.seats.values() if s.side == number and not s.benched]
        meant = [seat.name for seat in team if seat in some]
        names += [f"all of {side.name}"] if len(meant) == len(team) > _MOST_NAMED else meant
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = ["others"]
    return listed(names)


def place(match: Match, seat: Seat) -> list[str]:
    """Such as Gryffindor, Chaser and captain."""
    parts = [match.state.sides[seat.side].name, seat.role, "captain" * seat.captain]
    return [part for part in (*parts, "benched" * seat.benched) if part and part != seat.name]
