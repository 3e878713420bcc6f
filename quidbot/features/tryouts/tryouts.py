"""Picking two sides from one team, and ranking those who played."""

from itertools import groupby

from quidbot import games
from quidbot.core.errors import Forbidden, Refusal
from quidbot.core.lineup import Character, Lineup, Position, Side, Team
from quidbot.core.model import LONGEST_NAME
from quidbot.core.state import Control, Ending, Seat, Tally
from quidbot.core.text import bold, counted, listed, shorten, small
from quidbot.core.view import MENU_SIZE, Menu, Row, View, say
from quidbot.features.common import notices
from quidbot.features.common.request import Request
from quidbot.features.common.servers import Pace
from quidbot.features.match import opening
from quidbot.features.match.current import Match
from quidbot.features.match.store.entries import By, Entry, Kind
from quidbot.features.rosters import lineups
from quidbot.features.rosters.store import rosters
from quidbot.features.rosters.store.rosters import StoredCharacter
from quidbot.features.tryouts.buttons import MOVE, SIDES, SWAP

MOST_APPLICANTS = 14
_KEY = "By Snitches caught, then Performance, then glory. 🤖: the computer was playing at the end."
_BIBS = "#9aa0a6"


async def new(
    request: Request,
    home: str,
    away: str,
    pace: Pace | None = None,
    players_roll: bool | None = None,
) -> View:
    """`/match new`, which is a try-out if it names one team twice."""
    team = await lineups.find_side(request, home)
    if team != await lineups.find_side(request, away):
        return await opening.new(request, home, away, pace=pace, players_roll=players_roll)
    squad, waiting = await _squad(request, team), await _applicants(request, team)
    applicants = waiting[:MOST_APPLICANTS]
    match = await opening.start(
        request,
        games.get(games.MAIN),
        Lineup(teams=_pick_sides(team, [each.sheet for each in squad], applicants)),
        official=False,
        pace=pace,
        settings=opening.own_rolls(players_roll),
    )
    # Off-line players fly on the stand-in's dice, which would say nothing about them.
    match.state.cover = Control.COMPUTER
    for seat in match.state.seats.values():
        seat.control = Control.COMPUTER
    await match.save(Entry(kind=Kind.SEATING, by=By.CLOCK))
    trying = f" Trying out: {listed(each.name for each in applicants)}." if applicants else ""
    answer = say(
        f"Match {match.row.id} is open, and you are its referee. {team.name} play themselves, so "
        f"it does not count, and the captain gets a ranking at full time.{trying}",
        f"Only the first {MOST_APPLICANTS} applicants fit." * (applicants != waiting),
    )
    answer.rows = [[SIDES("Change the sides", match.id)]]
    for captain in _captains(squad) - {request.user}:
        news = f"{team.name} are training, in match {match.id}. You can pick the sides."
        view = View(lines=[news], rows=answer.rows)
        await notices.tell(request, captain, view, about=match.row.channel)
    return answer


def _pick_sides(team: Side, squad: list[Character], applicants: list[Character]) -> list[Team]:
    """Each position is dealt in turn, so that rivals for a place meet. Applicants have come to be
    seen, so they start ahead of reserves, and ahead of starters where there is no room for both."""
    name = shorten(team.name, LONGEST_NAME - 2)
    sides = [
        Team(side=team.model_copy(update={"name": f"{name} A"}), characters=[]),
        Team(side=team.model_copy(update={"name": f"{name} B", "colour": _BIBS}), characters=[]),
    ]
    hopefuls = [*applicants, *sorted(squad, key=lambda each: (each.reserve, not each.captain))]
    for position in (*Position, None):
        order = sorted(sides, key=lambda side: len(side.characters))
        for turn, player in enumerate(each for each in hopefuls if each.position is position):
            order[turn % 2].characters.append(player.model_copy(update={"reserve": False}))
    return sides


async def sides(request: Request, number: int) -> View:
    return _who_moves(await _lobby(request, number))


async def move(request: Request, number: int, who: str) -> View:
    match = await _lobby(request, number)
    seat = match.state.seat(who)
    rivals = [s for s in match.state.seats.values() if s.role == seat.role and s.side != seat.side]
    choices = [SWAP(s.name, number, seat.id, s.id, detail=_place(match, s)) for s in rivals]
    question = f"Who changes places with {bold(seat.name)}?"
    return View(lines=[question], rows=[Menu("Choose a player", choices[:MENU_SIZE])])


async def swap(request: Request, number: int, first: str, second: str) -> View:
    match = await _lobby(request, number)
    state = match.state
    one, other = state.seat(first), state.seat(second)
    if one.role != other.role or one.side == other.side:
        raise Refusal("Those two are no longer on different sides. Choose again.")
    one.side, other.side = other.side, one.side
    one.benched, other.benched = other.benched, one.benched
    order = [{one.id: other, other.id: one}.get(id, seat) for id, seat in state.seats.items()]
    state.seats = {seat.id: seat for seat in order}
    for side in one.side, other.side:
        team = [seat for seat in state.seats.values() if seat.side == side]
        leader = max(team, key=_seniority)
        for seat in team:
            seat.captain = seat is leader
    news = f"{one.name} and {other.name} change sides."
    by = By.REFEREE if request.user == match.row.referee else By.CAPTAIN
    await match.save(Entry(kind=Kind.RULING, by=by, announcement=news))
    return _who_moves(match, f"✓ {news}")


def _seniority(seat: Seat) -> tuple[bool, ...]:
    sheet = seat.character
    return not seat.benched, sheet.captain, sheet.deputy, sheet.id is not None, seat.captain


def _who_moves(match: Match, *news: str) -> View:
    rows: list[Row] = []
    for number, side in enumerate(match.state.sides):
        team = [s for s in match.state.seats.values() if s.side == number and s.character.id]
        choices = [MOVE(s.name, match.id, s.id, detail=_place(match, s)) for s in team[:MENU_SIZE]]
        rows += [Menu(f"Move someone from {side.name}", choices)] * bool(choices)
    return View(lines=[*news, "Two players in the same position can change sides."], rows=rows)


def _place(match: Match, seat: Seat) -> str:
    return f"{seat.role}{', reserve' * seat.benched}, {match.state.sides[seat.side].name}"


async def _lobby(request: Request, number: int) -> Match:
    match = await Match.numbered(request, number)
    await _require_selector(match, "pick the sides")
    if not match.is_training or match.state.started or match.state.ending:
        raise Refusal("Sides can be changed only before the whistle of a try-out.")
    return match


async def _require_selector(match: Match, doing: str) -> None:
    squad = await _squad(match.request, match.state.sides[0])
    if match.request.user not in _leaders(squad) and not await match.is_referee():
        raise Forbidden(f"Only the captain, the deputy and the referee can {doing}. Ask them.")


async def ranking(request: Request, number: int) -> View:
    """Pressed on the board, and by the bot itself at full time."""
    match = await Match.numbered(request, number)
    team = match.state.sides[0]
    squad = await _squad(request, team)
    if request.actor.user is None:
        view, key = await _ranked(match, squad), f"ranking:{number}:{match.row.finished_at}"
        for user in _captains(squad) or filter(None, [match.row.referee]):
            await notices.tell(request, user, view, key=key, about=match.row.channel)
        return view
    await _require_selector(match, "see the ranking")
    return await _ranked(match, squad)


async def _ranked(match: Match, squad: list[StoredCharacter]) -> View:
    result = match.row.result
    if result is None or result.ending is Ending.ABANDONED:
        raise Refusal("There is a ranking only once a try-out has been played to its end.")
    tallies = {each.character: each for each in result.tallies}
    seats = [seat for seat in match.state.seats.values() if seat.character.id]
    seen = [s for s in seats if s.character.id in tallies]
    members, roles = {each.id for each in squad}, [position.title() for position in Position]
    seen.sort(key=lambda seat: (roles.index(seat.role), _merit(tallies[seat.character.id])))
    lines = []
    for role, rivals in groupby(seen, key=lambda seat: seat.role):
        lines.append(bold(f"{role}s"))
        lines += [
            f"{place}. {_report(seat, tallies[seat.character.id], seat.character.id in members)}"
            for place, seat in enumerate(rivals, 1)
        ]
    if unseen := [seat.name for seat in seats if seat not in seen]:
        lines.append(f"Stayed on the bench: {listed(unseen)}.")
    lines.append(small(_KEY))
    return View(f"Ranking: {match.row.title}", lines, colour=match.state.sides[0].colour)


def _merit(tally: Tally) -> tuple[int, int, int]:
    return -tally.snitches, -tally.performance, -tally.glory


def _report(seat: Seat, tally: Tally, in_squad: bool) -> str:
    deeds = [
        "caught the Snitch" * tally.snitches,
        f"{tally.performance} Performance",
        counted(tally.goals, "goal") * bool(tally.goals),
        counted(tally.saves, "save") * bool(tally.saves),
        f"won {tally.moments_won} of {counted(tally.moments, 'moment')}" * bool(tally.moments),
    ]
    marks = " (applicant)" * (not in_squad) + " 🤖" * (seat.control is not Control.PERSON)
    return f"{bold(seat.name)}{marks}: {', '.join(filter(None, deeds))}"


async def _squad(request: Request, team: Side) -> list[StoredCharacter]:
    return [each for each in await rosters.characters(request.tx, team=team.id) if not each.retired]


async def _applicants(request: Request, team: Side) -> list[Character]:
    """Those who wait for staff to let them join, in the position that they ask for."""
    found = []
    for each in await rosters.waiting(request.tx):
        member = each.approved and each.team == team.id
        each.rebuild(each.wanted)
        if each.team == team.id and not (member or each.retired):
            found.append(each.sheet.model_copy(update={"captain": False, "deputy": False}))
    return found


def _captains(squad: list[StoredCharacter]) -> set[int]:
    return {each.owner for each in squad if each.sheet.captain and each.owner}


def _leaders(squad: list[StoredCharacter]) -> set[int | None]:
    return {each.owner for each in squad if each.sheet.captain or each.sheet.deputy}
