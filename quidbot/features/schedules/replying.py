"""What players and captains do: answering, voting, calling up reserves, and looking ahead."""

from quidbot.core.errors import Forbidden, Refusal
from quidbot.core.lineup import Side
from quidbot.core.text import bold, channel, counted, date, listed, shorten, small
from quidbot.core.view import Choice, Menu, View, say
from quidbot.features.common import notices, servers
from quidbot.features.common.request import Request
from quidbot.features.common.servers import Pace
from quidbot.features.match import clock, ticks
from quidbot.features.rosters import finding
from quidbot.features.rosters.store import rosters
from quidbot.features.rosters.store.rosters import StoredCharacter
from quidbot.features.schedules import buttons, store, times
from quidbot.features.schedules.store import WATCHING, Answer, Reply
from quidbot.features.schedules.turnout import LABELS, Turnout
from quidbot.features.seasons import wording
from quidbot.features.seasons.buttons import PAGE
from quidbot.features.seasons.league import League
from quidbot.features.seasons.store import seasons
from quidbot.features.seasons.store.seasons import Stage

_MARKS = {Answer.GOING: "✅", Answer.MAYBE: "❔", Answer.CANT: "❌", None: "▫️"}
_RESERVES_SHOWN = 20
_LONGEST_LABEL = 80


async def show(request: Request, id: int) -> View:
    turnout = await Turnout.numbered(request, id)
    view = turnout.post()
    view.lines.append(f"In {channel(turnout.booking.channel)}.")
    return view


async def answer(request: Request, id: int, at: int, said: Answer, character: int) -> View:
    """With several characters, a menu then answers for each."""
    turnout = await Turnout.numbered(request, id)
    if at != turnout.booking.at:
        view = turnout.post()
        view.lines.insert(0, "The time has changed since that button was drawn. Answer again.")
        return view
    mine = _own(turnout)
    chosen = [each.id for each in mine if character in (0, each.id)]
    if character and not chosen:
        raise Forbidden("You can answer only for your own characters in these two teams.")
    turnout = await _record(turnout, at, said, chosen or [WATCHING])
    view, answers = say(f"{turnout.title}, {date(at)}"), turnout.answers(at)
    if not mine:
        watching = (
            "Noted." if said is Answer.CANT else "You are down to watch, and will be reminded."
        )
        view.lines.append(f"{watching} You have no character in either team.")
    view.lines += [_answer_of(each, answers) for each in mine]
    if any(answers.get(each) is not said for each in chosen):
        view.lines.append(bold(f"Press {LABELS[said]} again for the next."))
    shown = turnout.as_shown().answers(at)
    if late := listed(each.name for each in mine if shown.get(each.id) != answers.get(each.id)):
        view.lines.append(
            small(f"Others see {late}'s later, so that nobody links your characters.")
        )
    if len(mine) > 1:
        apart = [
            buttons.ANSWER(f"{each.name}: {label}", id, at, other, each.id)
            for each in mine
            for other, label in LABELS.items()
            if other is not answers.get(each.id)
        ]
        view.rows = [Menu("Answer for just one of them", apart)]
    return view


async def tick(request: Request, id: int, at: int) -> View:
    """A second press takes the tick away."""
    turnout = await Turnout.numbered(request, id)
    if at not in turnout.offers:
        raise Refusal("That time is no longer on offer. The post shows how things stand.")
    if not (mine := [each.id for each in _own(turnout)]):
        raise Refusal("The vote is for those with a character in either team.")
    if at in _ticked(turnout):
        await store.drop_replies(request.tx, id, at, request.user)
        mine = []
    turnout = await _record(turnout, at, Answer.GOING, mine)
    suit = listed(date(each) for each in _ticked(turnout))
    return say(f"These suit you: {suit}." if suit else "You have ticked no time.")


def _own(turnout: Turnout) -> list[StoredCharacter]:
    return [each for each in turnout.players if each.owner == turnout.request.user]


def _ticked(turnout: Turnout) -> list[int]:
    theirs = [each for each in turnout.replies if each.user == turnout.request.user]
    return [
        at
        for at in turnout.offers
        if any(each.at == at and each.answer is Answer.GOING for each in theirs)
    ]


async def _record(turnout: Turnout, at: int, said: Answer, characters: list[int]) -> Turnout:
    """While owners are hidden, one character a press: a captain would see two change together."""
    request, answers = turnout.request, turnout.answers(at)
    if hidden := not (await servers.settings(request.tx)).show_owners:
        characters = [each for each in characters if answers.get(each) is not said][:1]
    for character in characters:
        reply = Reply(at, request.user, character, said)
        if hidden and at == turnout.booking.at:  # A vote shows nobody's name.
            reply = _spaced_out(turnout, reply)
        await store.save_reply(request.tx, turnout.booking.id, reply)
    turnout = await Turnout.load(request, turnout.booking)
    await turnout.save()
    return turnout


def _spaced_out(turnout: Turnout, reply: Reply) -> Reply:
    """Well after the same person's last, but in good time for the captain to call up a reserve."""
    now, was = turnout.request.now, turnout.as_shown().answers(reply.at).get(reply.character)
    theirs = [each for each in turnout.replies if each.user == reply.user]
    last = max((each.shown_at for each in theirs if each.character != reply.character), default=0)
    gap = ticks.luck.uniform(*clock.TICK_GAPS[Pace.POST])
    gap = min(gap, ticks.luck.uniform(0.1, 0.5) * (reply.at - max(now, last)))
    return reply._replace(shown_at=max(now, last + gap), was=was)


async def redraw(request: Request, id: int) -> View:
    if (booking := await store.get(request.tx, id)) and booking.live:
        await (await Turnout.load(request, booking)).save()
    return View()


def _answer_of(stored: StoredCharacter, answers: dict[int, Answer]) -> str:
    said = answers.get(stored.id)
    return f"{_MARKS[said]} {stored.name}: {LABELS[said].lower() if said else 'no answer'}"


async def squads(request: Request, id: int) -> View:
    turnout = await Turnout.numbered(request, id)
    view = View(turnout.title)
    for side in await _led(turnout):
        _add_squad(view, turnout.as_shown(), side)
    view.lines.append(small("A reserve who is called up starts ahead of anyone not Going."))
    return view


def _add_squad(view: View, turnout: Turnout, side: Side) -> None:
    booking, squad, seven = turnout.booking, turnout.squad(side), turnout.seven(side)
    answers, gaps = turnout.answers(booking.at), len(turnout.gaps(side))
    view.lines.append(bold(f"{side.label} · {counted(gaps, 'gap') if gaps else 'all are going'}"))
    for position, each in seven:
        who = _answer_of(each, answers) if each else "▫️ Vacant"
        view.lines.append(f"{who} · {position.title()}")
    calls = [
        buttons.CALL_UP(f"Stand down {each.name}", booking.id, each.id, False)
        for each in squad
        if each.id in booking.called_up
    ]
    starters = [each.id for _, each in seven if each]
    for each in [each for each in squad if each.id not in starters][:_RESERVES_SHOWN]:
        plays = (each.sheet.position or "no position").title()
        view.lines.append(small(f"Bench: {_answer_of(each, answers)} · {plays}"))
        free = each.id not in booking.called_up and answers.get(each.id) is not Answer.CANT
        if free and each.sheet.position:
            label = f"Call up {each.name}"
            calls.append(buttons.CALL_UP(label, booking.id, each.id, True, detail=plays))
    view.rows.append(Menu(f"Call up a reserve for {side.name}", calls))


async def call_up(request: Request, id: int, character: int, called: bool) -> View:
    turnout = await Turnout.numbered(request, id)
    theirs = {each.id: each for side in await _led(turnout) for each in turnout.squad(side)}
    if character not in theirs:
        raise Forbidden("Only their own captain or staff can call someone up.")
    booking, stored = turnout.booking, theirs[character]
    others = [each for each in booking.called_up if each != character]
    booking.called_up = [*others, character] if called else others
    await store.save(request.tx, booking)
    if called and stored.owner:
        news = say(f"{stored.name} is called up for {turnout.title}.")
        if booking.at:
            news.lines.append(f"Can you come on {date(booking.at)}?")
            news.rows.append(turnout.answer_buttons())
        await notices.tell(request, stored.owner, news, key=turnout.key(f"called:{character}"))
    return await squads(request, id)


async def _led(turnout: Turnout) -> list[Side]:
    request = turnout.request
    sides = [
        side
        for side in turnout.sides
        if await finding.may_lead(request, await finding.team(request, side.id or 0))
    ]
    if not sides:
        raise Forbidden(
            "Only the captains and staff see who has answered. The post has the totals."
        )
    return sides


async def next_for(request: Request) -> Choice | None:
    """This person's next match as a button: one that is scheduled, else their next fixture."""
    teams = {
        each.team
        for each in await rosters.characters(request.tx, owner=request.user)
        if each.active
    }
    for booking in await store.live(request.tx):
        theirs = teams & {booking.home, booking.away} or booking.user == request.user
        if theirs and request.actor.can_see(booking.channel):
            turnout = await Turnout.load(request, booking)
            time = times.spell(booking.at, turnout.zone) if booking.at else "Vote on a time"
            return buttons.SHOW(shorten(f"{time}: {turnout.title}", _LONGEST_LABEL), booking.id)
    for season in await seasons.latest(request.tx, Stage.RUNNING) if teams else []:
        for tie in (await League.load(request, season)).ties:
            own = [team.id for team in tie.teams if team.id and team.id in teams]
            if tie.can_open and own:
                label = shorten(f"Next: {' v '.join(wording.ends(tie))}", _LONGEST_LABEL)
                return PAGE(label, season.id, own[0], 0)
    return None
