"""`/help`: what this person most likely wants, here and now."""

from typing import NamedTuple

from quidbot.core.game import Step
from quidbot.core.state import Control, Seat
from quidbot.core.text import bold, channel, command, counted, listed, shorten, small
from quidbot.core.view import Choice, Row, Tone, View
from quidbot.features.common.request import Request
from quidbot.features.help import buttons, setup, topics
from quidbot.features.house_rules.buttons import RULES_HERE
from quidbot.features.match import board, panel, ticks
from quidbot.features.match.buttons import DESK, LOG, NEXT, PANEL, RECORD
from quidbot.features.match.current import Match, visible
from quidbot.features.match.store import matches
from quidbot.features.match.store.matches import Status
from quidbot.features.rosters import queue
from quidbot.features.rosters.buttons import NEW, WAITING
from quidbot.features.rosters.store import rosters
from quidbot.features.schedules import replying

_MOST_NAMED = 5
_MOST_OFFERED = 3


class Advice(NamedTuple):
    line: str
    buttons: tuple[Choice, ...] = ()


async def here(request: Request, topic: str = "") -> View:
    if topic:
        return topics.page(request, topic)
    row = await matches.in_channel(request.tx, request.actor.channel)
    if row is None or row.status is Status.SEALED:
        return await between_matches(request)
    match = await ticks.as_shown(await Match.load(request, row))
    step = match.play.step
    advice = await _in_match(match, step) if step else await _at_full_time(match)
    return _view([*advice, *await _waiting(request, row.id)])


async def between_matches(request: Request) -> View:
    advice = [Advice("I referee Quidditch: I do the dice and sums, and you write the story.\n")]
    advice += await _waiting(request)
    teams, practice = len(await rosters.teams(request.tx)), buttons.PRACTICE("Practice match")
    if await request.is_staff() and (step := await setup.next_step(request)):
        advice.append(Advice(f"{bold('Staff:')} {step[0]}", (step[1],)))
        if request.actor.manager:
            advice.append(Advice(small(f"{command('setup')} chooses how this server plays.")))
    if teams and request.user not in (await rosters.owners(request.tx)).values():
        line = (
            f"You have no character yet. Make one, or take one with {command('character claim')}."
        )
        advice.append(Advice(line, (NEW("Make a character", tone=Tone.MAIN),)))
    if teams < 2:
        advice.append(
            Advice("A practice match needs no teams, and anyone can open one.", (practice,))
        )
    else:
        line = f"No match is on here. Open one with {command('match new')}, and you referee it."
        advice.append(Advice(line, (practice,)))
    rows = await matches.still_open(request.tx)
    if running := [channel(row.channel) for row in rows if visible(request, row)]:
        advice.append(Advice(f"There is a match on in {listed(running[:_MOST_NAMED])}."))
    return _view(advice)


def _view(advice: list[Advice]) -> View:
    offered = [choice for each in advice for choice in each.buttons][:_MOST_OFFERED]
    rows: list[Row] = [[*offered, RULES_HERE("Rules")], topics.menu()]
    return View("Help", [each.line for each in advice], rows)


async def _waiting(request: Request, but: int = 0) -> list[Advice]:
    """What waits for this person anywhere in the server, the most pressing first."""
    advice = []
    if seat := await _seat_elsewhere(request, but):
        advice.append(seat)
    if fixture := await replying.next_for(request):
        advice.append(Advice(f"{bold('Coming up:')} {fixture.label}.", (fixture,)))
    if sheets := await queue.waiting_for(request):
        line = f"{bold('Waiting for your approval:')} {counted(sheets, 'sheet')}."
        advice.append(Advice(line, (WAITING("Approve sheets", tone=Tone.GOOD),)))
    return advice


async def _seat_elsewhere(request: Request, but: int) -> Advice | None:
    found = None
    for row in await matches.held_by(request.tx, request.user):
        if row.id != but and visible(request, row):
            match = await Match.load(request, row)
            mine = match.seats_of(request.user)
            where = f"{row.title}, in {channel(row.channel)}."
            if asked := panel.asked(match, mine):
                label = shorten(f"Your move: {row.title}", 80)
                opens = PANEL(label, row.id, asked[0].id, tone=Tone.MAIN)
                return Advice(f"{bold('Your move')} in {where}", (opens,))
            opens = PANEL(shorten(f"My panel: {row.title}", 80), row.id, mine[0].id)
            found = found or Advice(f"You have a seat in {where}", (opens,))
    return found


async def _in_match(match: Match, step: Step) -> list[Advice]:
    mine = match.seats_of(match.request.user)
    advice = [Advice(f"{_happening(match, step)}\n")]
    advice.append(_player(match, step, mine) if mine else _spectator(match))
    if any(seat.captain for seat in mine) and match.play.game.fields_teams:
        line = (
            f"{bold('As captain,')} you can answer for a team-mate with {command('referee act')}."
        )
        advice.append(Advice(line))
    if await match.is_referee():
        advice.append(_referee(match))
    return [*advice, Advice(small(f"Lost the board? {command('match status')} brings it back."))]


def _happening(match: Match, step: Step) -> str:
    game, title = match.play.game, bold(match.row.title)
    if not match.state.started:
        return f"{title} has not started: people are taking seats. {game.blurb}"
    known = match.play.game.step_help.get(step.kind)
    what = f"round {match.state.round}, {known.name}. {known.meaning}" if known else game.blurb
    paused = " The clock is paused." if match.row.clock.paused else ""
    return f"{title}: {what} {board.waiting_for(match, step)}{paused}"


def _player(match: Match, step: Step, mine: list[Seat]) -> Advice:
    opens = (PANEL("My panel", match.id, "", tone=Tone.MAIN),)
    here = any(seat.control is Control.PERSON for seat in mine)
    if not here:
        line = f"{bold('You have a seat,')} and are being covered for. Check in to play it."
        return Advice(line, (PANEL("Check in", match.id, "", tone=Tone.MAIN),))
    if asked := [seat.name for seat in panel.asked(match, mine)]:
        known = match.play.game.step_help.get(step.kind)
        usual = f"Use the board or your panel, or type a {command('move')}."
        how = known.asked if known and known.asked else usual
        return Advice(f"{bold('Your move')} for {listed(asked[:_MOST_NAMED])}. {how}", opens)
    leaving = f"If you must go, {command('match leave')} has the match cover for you."
    return Advice(f"{bold('You are playing,')} and nothing waits for you now. {leaving}", opens)


def _spectator(match: Match) -> Advice:
    seats = match.state.seats.values()
    if any(seat.id not in match.holders for seat in seats):
        line = f"{bold('You have no seat.')} To play, take a free one at any time."
        return Advice(line, (PANEL("Take a seat", match.id, ""),))
    explain = f" {command('match explain')} shows where a number came from."
    line = f"{bold('You are watching,')} and every seat is taken."
    return Advice(line + explain * bool(match.play.game.explain))


def _referee(match: Match) -> Advice:
    who = bold("As referee," if match.row.referee == match.request.user else "As staff,")
    if match.state.started:
        line = (
            f"{who} you can close this step with {command('match next')}, which answers for anyone "
            f"who has not. {command('match undo')} takes a step back, and your desk has the rest."
        )
        return Advice(line, (_desk(match),))
    line = f"{who} you can start whenever you like. Empty seats are covered for."
    return Advice(line, (NEXT("Start", match.id, match.step_id, tone=Tone.GOOD), _desk(match)))


def _desk(match: Match) -> Choice:
    return DESK("Referee's desk", match.id)


async def _at_full_time(match: Match) -> list[Advice]:
    advice = [
        Advice(
            f"{bold(match.row.title)} is over. {command('log')} gives its story, to keep.\n",
            (LOG("Log", match.id, ""), RECORD("Record", match.id)),
        ),
        Advice(
            f"Open the next with {command('match new')}, or another game with {command('play')}."
        ),
    ]
    if await match.is_referee():
        line = (
            f"{bold('As referee,')} you have a day to {command('match undo')} a mistake. "
            f"{command('match seal')} makes the result final now."
        )
        advice.append(Advice(line, (_desk(match),)))
    return advice
