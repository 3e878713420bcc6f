"""`/help`: what this person can do in this channel, right now."""

from typing import NamedTuple

from quidbot.core.game import Step
from quidbot.core.state import Control, Seat
from quidbot.core.text import bold, channel, command, listed, small
from quidbot.core.view import Choice, Tone, View
from quidbot.features.common.request import Request
from quidbot.features.help import buttons, topics
from quidbot.features.house_rules.buttons import RULES_HERE
from quidbot.features.match import board, panel
from quidbot.features.match.addresses import address
from quidbot.features.match.current import Match
from quidbot.features.match.store import matches
from quidbot.features.match.store.matches import Status
from quidbot.features.rosters.buttons import NEW, PASTE, WAITING
from quidbot.features.rosters.store import rosters

_MOST_NAMED = 5
_PRACTICE = buttons.PRACTICE("Practice match")


class Advice(NamedTuple):
    line: str
    buttons: tuple[Choice, ...] = ()


async def here(request: Request, topic: str = "") -> View:
    if topic:
        return topics.page(topic)
    row = await matches.in_channel(request.tx, request.actor.channel)
    if row is None or row.status is Status.SEALED:
        advice = await _between_matches(request)
    elif step := (match := await Match.load(request, row)).play.step:
        advice = await _in_match(match, step)
    else:
        advice = await _at_full_time(match)
    offered = [choice for each in advice for choice in each.buttons][:4]
    rules = RULES_HERE("Rules")
    return View("Help", [each.line for each in advice], [[*offered, rules], topics.menu()])


async def _between_matches(request: Request) -> list[Advice]:
    staff, teams = await request.is_staff(), len(await rosters.teams(request.tx))
    advice = [Advice("I referee Quidditch: I do the dice and sums, and you write the story.\n")]
    if teams < 2:
        advice += _first_steps(request) if staff else [_no_teams()]
    else:
        line = f"No match is on here. Open one with {command('match new')}, and you referee it."
        advice.append(Advice(line, (_PRACTICE,)))
    if running := [channel(row.channel) for row in await matches.still_open(request.tx)]:
        advice.append(Advice(f"There is a match on in {listed(running[:_MOST_NAMED])}."))
    if teams:
        advice.append(await _own_characters(request))
    if staff and await rosters.waiting(request.tx):
        line = f"{bold('Staff:')} sheets are waiting for your approval."
        advice.append(Advice(line, (WAITING("Approve sheets", tone=Tone.GOOD),)))
    return advice


def _first_steps(request: Request) -> list[Advice]:
    setup = Advice(f"• Choose how this server plays, with {command('setup')}.")
    return [
        Advice(f"{bold('Staff:')} this server needs two teams before its first match."),
        *[setup] * request.actor.manager,
        Advice(
            f"• Send a spreadsheet of characters with {command('roster import')}, or paste a list. "
            f"{command('roster template')} gives an example.",
            (PASTE("Paste a list", tone=Tone.MAIN),),
        ),
        Advice(
            f"• Open a match with {command('match new')}. Practice needs no teams.", (_PRACTICE,)
        ),
    ]


def _no_teams() -> Advice:
    line = "Staff have not set up two teams yet. Meanwhile, anyone can open a practice match."
    return Advice(line, (_PRACTICE,))


async def _own_characters(request: Request) -> Advice:
    if await matches.held_by(request.tx, request.user):
        return Advice(f"You have a seat in a match. {command('panel')} shows what it needs.")
    if request.user in (await rosters.owners(request.tx)).values():
        return Advice(f"See your sheet with {command('character show')}.")
    line = f"You have no character yet. Make one, or take one with {command('character claim')}."
    return Advice(line, (NEW("Make a character", tone=Tone.MAIN),))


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
    opens = (Choice("My panel", address(match, "panel"), tone=Tone.MAIN),)
    here = any(seat.control is Control.PERSON for seat in mine)
    if not here:
        line = f"{bold('You have a seat,')} and are being covered for. Check in to play it."
        return Advice(line, (Choice("Check in", address(match, "panel"), tone=Tone.MAIN),))
    if asked := [seat.name for seat in panel.asked(match, mine)]:
        known = match.play.game.step_help.get(step.kind)
        how = (
            known and known.asked
        ) or f"Use the board or your panel, or type a {command('move')}."
        return Advice(f"{bold('Your move')} for {listed(asked[:_MOST_NAMED])}. {how}", opens)
    leaving = f"If you must go, {command('match leave')} has the match cover for you."
    return Advice(f"{bold('You are playing,')} and nothing waits for you now. {leaving}", opens)


def _spectator(match: Match) -> Advice:
    seats = match.state.seats.values()
    if any(seat.id not in match.holders for seat in seats):
        line = f"{bold('You have no seat.')} To play, take a free one at any time."
        return Advice(line, (Choice("Take a seat", address(match, "panel")),))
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
    return Advice(line, (Choice("Start", address(match, "next"), tone=Tone.GOOD), _desk(match)))


def _desk(match: Match) -> Choice:
    return Choice("Referee's desk", address(match, "desk"))


async def _at_full_time(match: Match) -> list[Advice]:
    advice = [
        Advice(
            f"{bold(match.row.title)} is over. {command('log')} gives its story, to keep.\n",
            (Choice("Record", address(match, "record")),),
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
