"""Putting times to a vote, fixing one, and calling a match off."""

import asyncio
from typing import Any, Literal, NamedTuple

from quidbot.core.errors import Forbidden, Refusal, Stale
from quidbot.core.text import channel, command, date, small
from quidbot.core.view import Blank, Form, Tone, View, say
from quidbot.core.words import quoted
from quidbot.features.common import notices, servers
from quidbot.features.common.durations import HOUR
from quidbot.features.common.request import Continued, Request, Service
from quidbot.features.common.servers import Pace
from quidbot.features.rosters import finding as roster_finding
from quidbot.features.rosters.finding import Which
from quidbot.features.rosters.store import rosters
from quidbot.features.schedules import buttons, matchday, store, times
from quidbot.features.schedules.store import Booking, Stage
from quidbot.features.schedules.turnout import Turnout
from quidbot.features.seasons import finding, results
from quidbot.features.seasons.buttons import SCHEDULE
from quidbot.features.seasons.store import seasons
from quidbot.features.seasons.store.seasons import Stage as SeasonStage

MOST_BOOKINGS = 100  # As many events as Discord gives a server.
MOST_EACH = 3  # Friendlies that one member has scheduled.
MOST_UNOFFICIAL = 25  # So that members cannot crowd out the fixtures.
_A_MATCH_TAKES = 2 * HOUR


class Ask(NamedTuple):
    """What a time was typed for. It is read outside any transaction, so all is looked up again."""

    booking: int  # 0 for a new one.
    season: int  # 0 for a friendly.
    fixture: int
    home: int
    away: int
    pace: Pace | Literal[""]
    move_here: bool


async def schedule(
    request: Request,
    fixture: str,
    when: str,
    friendly: bool = False,
    pace: Pace | None = None,
    season: str = "",
) -> View:
    """With no season running, two teams mean a friendly."""
    pair = []
    if friendly or not (season or await seasons.latest(request.tx, SeasonStage.RUNNING)):
        pair = finding.two_teams(await rosters.teams(request.tx), fixture)
    if friendly and not pair:
        raise Refusal(
            f"{quoted(fixture)} is not two teams. Write them as in “Gryffindor v Slytherin”."
        )
    if pair:
        booking = await _friendly(request, pair[0].id or 0, pair[1].id or 0)
    else:
        booking = await _fixture(request, season, fixture)
    booking.pace = pace or booking.pace
    return await _read(request, booking, when, move_here=True)


async def by_form(request: Request, season: int, fixture: int) -> View:
    booking = await _fixture(request, season, fixture)
    return await _form(request, booking, SCHEDULE.id(season, fixture))


async def next_by_form(request: Request) -> View:
    """The first fixture that has no time yet."""
    await request.require_staff("schedule a fixture")
    league = await finding.league(request, "")
    fixed = await seasons.kick_offs(request.tx, league.season.id)
    for tie in league.ties:
        if tie.can_open and tie.number not in fixed:
            return await by_form(request, league.season.id, tie.number)
    raise Refusal(f"No fixture is waiting for a time. {command('season fixtures')} shows them.")


async def change(request: Request, id: int) -> View:
    turnout = await Turnout.numbered(request, id)
    return await _form(request, turnout.booking, buttons.CHANGE.id(id))


async def meant(request: Request, at: int, *ask: Any) -> View:
    return await _book(request, Ask(*ask), [at])


async def _form(request: Request, booking: Booking, action: str) -> View:
    if request.answers is not None:
        return await _read(request, booking, request.answers.get("when", ""), move_here=False)
    await _require_say(request, booking)
    turnout = await Turnout.load(request, booking)
    hint = "Saturday 7pm. For a vote: Saturday 7pm or Sunday 3pm"
    blank = Blank("when", f"When? ({turnout.zone})", hint=hint, required=True)
    return View(form=Form(turnout.title, action, [blank]))


async def _read(request: Request, booking: Booking, typed: str, *, move_here: bool) -> View:
    await _require_say(request, booking)
    zone = (await servers.settings(request.tx)).time_zone
    fixture, teams = (booking.season or 0, booking.fixture or 0), (booking.home, booking.away)
    ask = Ask(booking.id, *fixture, *teams, booking.pace or "", move_here)

    async def finish(service: Service) -> View:
        found = await asyncio.to_thread(times.read_offers, typed, zone, request.now)
        if len(found[0]) == 1:
            return await service.do(request.actor, _book, ask, [at for [at] in found])
        readings = found[0][: times.MOST_OFFERS]
        question = f"Which do you mean by {quoted(typed)}? In your own time zone:"
        choices = [buttons.MEANT(times.spell(at, zone), at, *ask) for at in readings]
        return View(lines=[question, *map(date, readings)], rows=[choices])

    return Continued(then=finish)


async def _fixture(request: Request, season: Which, fixture: Which) -> Booking:
    league = await finding.to_change(request, season)
    tie = results.to_play(league, fixture)
    await results.require_playing(request, tie.teams)
    home, away = (team.id or 0 for team in tie.teams)
    for booking in await store.of_season(request.tx, league.season.id):
        if booking.live and booking.fixture == tie.number and booking.is_between(home, away):
            return booking
    return Booking(
        season=league.season.id,
        fixture=tie.number,
        home=home,
        away=away,
        channel=request.actor.channel,
        official=True,
    )


async def _friendly(request: Request, home: int, away: int) -> Booking:
    sides = [(await roster_finding.team(request, team)).side for team in (home, away)]
    if home == away:
        raise Refusal(f"Name two different teams. For a try-out, use {command('match new')}.")
    await results.require_playing(request, sides)
    staff = await request.is_staff()
    return Booking(
        home=home, away=away, channel=request.actor.channel, user=request.user, official=staff
    )


async def _book(request: Request, ask: Ask, offers: list[int]) -> View:
    if ask.season:
        booking = await _fixture(request, ask.season, ask.fixture)
    elif ask.booking:
        booking = (await Turnout.numbered(request, ask.booking)).booking
    else:
        booking = await _friendly(request, ask.home, ask.away)
    await _require_say(request, booking)
    offers = sorted(set(offers))
    if not booking.is_between(ask.home, ask.away) or offers[-1] > request.now + times.FURTHEST:
        raise Stale
    if offers[0] <= request.now:
        raise Refusal("That time has passed. Choose another.")
    if not booking.id:
        await _require_room(request, booking, offers)
        await store.save(request.tx, booking)
    turnout = await Turnout.load(request, booking)
    if await _decides(request, booking):
        booking.channel = request.actor.channel if ask.move_here else booking.channel
        booking.pace = ask.pace or booking.pace
        if len(offers) == 1:
            return await _fix(turnout, offers[0])
        booking.offers = offers
    else:
        await _propose(turnout, offers)
    await turnout.save()
    await matchday.set_alarm(turnout)
    who = "Staff then fix one" if booking.official else "Its organiser then fixes one"
    return say(f"The vote is posted in {channel(booking.channel)}. {who}, from its menu.")


async def _propose(turnout: Turnout, offers: list[int]) -> None:
    """A captain adds to the vote, and takes nothing from it."""
    request, booking = turnout.request, turnout.booking
    booking.offers = sorted({*turnout.offers, *offers} - {booking.at or 0})
    if len(booking.offers) > times.MOST_OFFERS:
        raise Refusal(
            f"A vote holds {times.MOST_OFFERS} times, and this has {len(turnout.offers)} already."
        )
    staff = (await servers.settings(request.tx)).staff_channel
    if staff and booking.season:
        news = f"A captain has proposed times for {turnout.title}."
        view = View(lines=[news], rows=[[buttons.SHOW("See the vote", booking.id)]])
        await notices.post(request, staff, view, key=turnout.key("staff"))


async def fix(request: Request, id: int, at: int) -> View:
    turnout = await Turnout.numbered(request, id)
    await _require_decides(request, turnout.booking, "fix the time")
    if at not in turnout.offers:
        raise Refusal("That time has passed, or is no longer on offer. Choose another.")
    return await _fix(turnout, at)


async def _fix(turnout: Turnout, at: int) -> View:
    request, booking = turnout.request, turnout.booking
    was, booking.at = booking.at, at
    booking.stage, booking.offers, booking.note = Stage.FIXED, [], ""
    booking.user = request.user if booking.season else booking.user
    if was != at:
        await _tell_the_time(turnout, "has moved to" if was else "is on", at)
    await notices.withdraw(request, turnout.key("post"))  # A new time deserves the channel's foot.
    await matchday.announce(turnout)
    referee = ", with you as referee" if booking.user == request.user else ""
    opens = f"The lobby opens in {channel(booking.channel)}{referee}."
    return say(f"{turnout.title} is on {date(at)}. {opens}", *await _cautions(turnout, at))


async def _tell_the_time(turnout: Turnout, verb: str, at: int) -> None:
    """Also to those who could not make the old time, or who voted for another."""
    request, coming = turnout.request, turnout.coming()
    for user in {each.user for each in turnout.replies} - {request.user}:
        ask = "You are down to come." if user in coming else "Can you come?"
        news = View(
            lines=[f"{turnout.title} {verb} {date(at)}. {ask}"], rows=[turnout.answer_buttons()]
        )
        await notices.tell(request, user, news)


async def _cautions(turnout: Turnout, at: int) -> list[str]:
    request, booking, lines = turnout.request, turnout.booking, []
    others = [each for each in await store.live(request.tx) if each.id != booking.id]
    if any(
        each.channel == booking.channel and abs((each.at or 0) - at) < _A_MATCH_TAKES
        for each in others
    ):
        lines.append("⚠️ Another match is due there about then, and the later lobby will wait.")
    if booking.season and not request.actor.is_public(booking.channel):
        lines.append("⚠️ Not everyone can see that channel.")
    if lines and booking.season:
        lines.append(
            small(f"{command('season schedule')}, used in another channel, moves it there.")
        )
    if turnout.zone == "UTC":
        lines.append(small(f"Times with no zone are read as UTC. {command('setup')} changes that."))
    return lines


async def cancel(request: Request, id: int, confirmed: bool) -> View:
    turnout = await Turnout.numbered(request, id)
    await _require_decides(request, turnout.booking, "call it off")
    if not confirmed:
        question = f"Call off {turnout.title}? Those coming are told, and their answers are lost."
        choices = [
            buttons.CANCEL("Yes, call it off", id, True, tone=Tone.RISKY),
            buttons.SHOW("Keep it", id),
        ]
        return View(lines=[question], rows=[choices])
    await matchday.call_off(turnout, Stage.OVER, "Called off.")
    return say(f"{turnout.title} is called off.")


async def _decides(request: Request, booking: Booking) -> bool:
    return await request.is_staff() or (not booking.official and booking.user == request.user)


async def _require_decides(request: Request, booking: Booking, doing: str) -> None:
    if not await _decides(request, booking):
        who = "staff" if booking.official else "its organiser or staff"
        raise Forbidden(f"Only {who} can {doing}. A captain can propose times, with Change time.")


async def _require_say(request: Request, booking: Booking) -> None:
    if await _decides(request, booking):
        return
    teams = [await roster_finding.team(request, team) for team in (booking.home, booking.away)]
    if not any([await roster_finding.may_lead(request, team) for team in teams]):
        raise Forbidden(
            "Only staff can schedule this, though its captains can propose times. Anyone can "
            f"schedule a friendly of their own: set “friendly” in {command('season schedule')}."
        )
    if not request.actor.can_see(booking.channel):
        raise Refusal("That is scheduled in a channel that you cannot see. Ask staff.")


async def _require_room(request: Request, booking: Booking, offers: list[int]) -> None:
    live = await store.live(request.tx)
    for each in live:
        same = each.is_between(booking.home, booking.away) and each.channel == booking.channel
        if same and not booking.season and offers in ([each.at], each.offers):
            raise Refusal("That match is scheduled here already, for the same time.")
    members = [each.user for each in live if not each.official]
    if not booking.official and members.count(request.user) >= MOST_EACH:
        raise Refusal(
            f"You have {MOST_EACH} friendlies scheduled, which is the limit. Call one off first."
        )
    if len(live) >= MOST_BOOKINGS or (not booking.official and len(members) >= MOST_UNOFFICIAL):
        raise Refusal(
            "This server has as many matches scheduled as it can. Wait for one, or call one off."
        )
