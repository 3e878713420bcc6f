"""What the bot does by itself: reminding, opening the lobby, and following the season."""

from dataclasses import replace

from quidbot import games
from quidbot.core.errors import Refusal
from quidbot.core.lineup import Lineup
from quidbot.core.text import channel, date, listed, plain
from quidbot.core.view import View, say
from quidbot.features.common import alarms, notices
from quidbot.features.common.durations import DAY, HOUR, MINUTE
from quidbot.features.common.request import Actor, Request
from quidbot.features.match import opening, timing
from quidbot.features.match.current import Match
from quidbot.features.schedules import buttons, store
from quidbot.features.schedules.store import Booking, Stage
from quidbot.features.schedules.turnout import Turnout
from quidbot.features.seasons import finding, results, wording
from quidbot.features.seasons.league import League
from quidbot.features.seasons.store import seasons
from quidbot.features.seasons.store.seasons import Stage as SeasonStage

RETRY_EVERY, GIVE_UP_AFTER = 2 * MINUTE, DAY


async def announce(turnout: Turnout) -> None:
    """A time has been fixed. Everyone sees an event, so a private friendly gets none."""
    request, booking = turnout.request, turnout.booking
    await _clear_up(turnout, "reminder", "staff")
    await turnout.save()
    await set_alarm(turnout)
    public = booking.official and request.actor.is_public(booking.channel)
    if booking.at and (booking.season or public):
        event = notices.Event(turnout.title, booking.at, "The Quidditch pitch", turnout.occasion)
        await notices.event(request, event, key=turnout.key("event"))
    else:
        await _clear_up(turnout, "event")


async def set_alarm(turnout: Turnout) -> None:
    request, booking = turnout.request, turnout.booking
    due = max(booking.offers, default=0)
    if booking.at:
        reminders = [at for at in (booking.at - DAY, booking.at - HOUR) if at > request.now]
        due = min(reminders, default=booking.at)
    await alarms.set(request, buttons.RING.id(booking.id), max(due, request.now), channel=0)


async def ring(request: Request, id: int) -> View:
    """After downtime, only the latest of the things that were due is done."""
    booking = await store.get(request.tx, id)
    if booking and booking.live:
        turnout = await Turnout.load(request, booking)
        if request.actor.is_gone(booking.channel):
            await call_off(turnout, Stage.OVER, "Called off, as its channel has been deleted.")
        elif not (booking.official or booking.user):
            await call_off(turnout, Stage.OVER, "Called off, as it no longer has an organiser.")
        elif booking.at is None:
            await call_off(
                turnout, Stage.OVER, "Every time on offer has passed, and none was fixed."
            )
        elif request.now < booking.at:
            await _remind(turnout, booking.at)
            await set_alarm(turnout)
        else:
            await _kick_off(turnout, booking.at)
    return View()


async def _remind(turnout: Turnout, at: int) -> None:
    """The channel's reminder pings nobody, since that would show who plays whom."""
    request, booking = turnout.request, turnout.booking
    news, answer = f"⏰ {turnout.title} is on {date(at)}.", turnout.answer_buttons()
    await turnout.save()  # Answers may have lapsed since it was last drawn.
    await _clear_up(turnout, "reminder")
    await notices.post(
        request, booking.channel, View(lines=[news], rows=[answer]), key=turnout.key("reminder")
    )
    coming, told = turnout.coming(), turnout.coming()
    if booking.season:  # A friendly may be private, so it reminds only those who have answered.
        starters = [each for side in turnout.sides for _, each in turnout.seven(side) if each]
        answers = turnout.answers(at)
        told |= {each.owner for each in starters if each.owner and each.id not in answers}
    key = turnout.key(f"{'hour' if at - request.now <= HOUR else 'day'}:{at}")
    for user in told:
        ask = f"It is in {channel(booking.channel)}." if user in coming else "Can you come?"
        view = View(lines=[news, ask], rows=[answer])
        teams = {each.team for each in turnout.players if each.owner == user and each.sheet.captain}
        for side in turnout.sides:
            if side.id in teams and (gaps := turnout.as_shown().gaps(side)):
                view.lines.append(
                    f"{side.name} are not yet sure of {listed(wording.positions(gaps))}."
                )
                view.rows = [[*answer, buttons.SQUADS("Squads", booking.id)]]
        await notices.tell(request, user, view, key=key, about=booking.channel)


async def _kick_off(turnout: Turnout, at: int) -> None:
    request, booking = turnout.request, turnout.booking
    if booking.official:
        await timing.make_way(request, booking.channel)
    try:
        match = await _open(turnout)
    except Refusal as refusal:
        why = plain(str(refusal))
        if request.now >= at + GIVE_UP_AFTER:
            await call_off(turnout, Stage.OVER, f"Called off, as its lobby could not open. {why}")
            return
        await alarms.set(request, buttons.RING.id(booking.id), request.now + RETRY_EVERY)
        if not booking.note:
            booking.note = f"⚠️ The lobby opens as soon as it can. {why}"
            await turnout.save()
            if booking.user:
                news = say(f"{turnout.title}, in {channel(booking.channel)}: {booking.note}")
                await notices.tell(request, booking.user, news, key=turnout.key(f"held:{at}"))
        return
    news = say(f"The lobby for {turnout.title} is open in {channel(booking.channel)}.")
    for user in turnout.coming() | {booking.user}:
        if user:
            await notices.tell(request, user, news, key=turnout.key("open"), about=booking.channel)
    await _end(turnout, Stage.OVER, f"{date(at)} · opened as match {match.row.id}.")


async def _open(turnout: Turnout) -> Match:
    request, booking = turnout.request, turnout.booking
    lineup = Lineup(teams=[turnout.team(side) for side in turnout.sides])
    if booking.season and booking.fixture:
        league = await finding.to_change(request, booking.season)
        if why := _overtaken(league, booking):
            raise Refusal(why)
        lineup.options, tie = league.season.options, league.tie(booking.fixture)
        return await results.open_match(
            request, league, tie, lineup, booking.user, booking.pace, booking.channel
        )
    await results.require_playing(request, turnout.sides)
    if not booking.official:  # Seeing no channels, so that the refusal names none.
        organiser = replace(request, actor=Actor(request.actor.server, user=booking.user))
        await opening.require_room(organiser, booking.channel, booking.user)
    return await opening.start(
        request,
        games.get(games.MAIN),
        lineup,
        official=booking.official,
        channel=booking.channel,
        referee=booking.user,
        pace=booking.pace,
    )


async def follow_season(request: Request, id: int) -> View:
    """A fixture that is settled some other way is off, and is on again if staff take that back."""
    if not (bookings := await store.of_season(request.tx, id)):
        return View()
    season = await seasons.get(request.tx, id)
    league = await League.load(request, season) if season else None
    taken = {each.fixture for each in bookings if each.live}
    for booking in bookings:
        why = _overtaken(league, booking) if league else "Its season has been deleted."
        if why and booking.live:
            stage = Stage.OVERTAKEN if league else Stage.OVER
            await call_off(
                await Turnout.load(request, booking), stage, f"No longer scheduled. {why}"
            )
        elif not booking.live and max([booking.at or 0, *booking.offers]) <= request.now:
            await _end(await Turnout.load(request, booking), Stage.OVER, booking.note)
        elif not (why or booking.fixture in taken):
            booking.at = booking.at if booking.at and booking.at > request.now else None
            booking.stage, booking.note = Stage.FIXED if booking.at else Stage.VOTING, ""
            taken.add(booking.fixture)
            turnout = await Turnout.load(request, booking)
            await announce(turnout)
            if booking.at:
                await _tell_those_coming(
                    turnout, f"{turnout.title} is on again, {date(booking.at)}."
                )
    return View()


def _overtaken(league: League, booking: Booking) -> str:
    tie = league.tie(booking.fixture or 0)
    if league.season.stage is SeasonStage.CLOSED:
        return "Its season is closed."
    if [team.id for team in tie.teams] != [booking.home, booking.away]:
        return "An earlier result has changed who plays this fixture."
    return "" if tie.can_open else wording.line(tie)


async def call_off(turnout: Turnout, stage: Stage, why: str) -> None:
    await _tell_those_coming(turnout, f"{turnout.title}: {why}")
    await _clear_up(turnout, "event")
    await _end(turnout, stage, why)


async def _tell_those_coming(turnout: Turnout, news: str) -> None:
    for user in turnout.coming() - {turnout.request.actor.user}:
        await notices.tell(turnout.request, user, say(news))


async def _end(turnout: Turnout, stage: Stage, note: str) -> None:
    request, booking = turnout.request, turnout.booking
    booking.stage, booking.note = stage, note
    await turnout.save()
    await _clear_up(turnout, "reminder", "staff")
    await alarms.cancel(request, buttons.RING.id(booking.id))
    if stage is Stage.OVER:
        await store.drop_replies(request.tx, booking.id)


async def _clear_up(turnout: Turnout, *posts: str) -> None:
    for each in posts:
        await notices.withdraw(turnout.request, turnout.key(each))
