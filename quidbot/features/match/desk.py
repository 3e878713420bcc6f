"""The referee's private panel, and the forms behind it."""

from quidbot.core.errors import Forbidden
from quidbot.core.state import Control
from quidbot.core.text import bold, command, small, when
from quidbot.core.view import Blank, Choice, Form, Menu, Row, Tone, View
from quidbot.core.words import split
from quidbot.features.common.request import Answers
from quidbot.features.common.servers import Pace
from quidbot.features.match import board, panel, rulings
from quidbot.features.match.addresses import address
from quidbot.features.match.current import Match

REASON = Blank("reason", "Reason (public, optional)", longest=rulings.LONGEST_REASON)


async def desk(match: Match, news: View | None = None) -> View:
    await match.require_referee("open the referee's desk")
    rulings.require_unsealed(match)
    step, clock = match.play.step, match.row.clock
    lines = [
        *(news.lines if news else []),
        board.waiting_for(match, step) if step else "Full time.",
    ]
    if clock.deadline:
        lines.append(f"This step ends {when(clock.deadline)}.")
    if match.row.board.trouble:
        lines.append(bold(match.row.board.trouble))
    lines.append(small(f"There is more under {command('referee')} and {command('match')}."))
    rows = _during_play(match) if step else _after_full_time(match)
    return View(f"Referee: {match.row.title}", lines, rows)


def _during_play(match: Match) -> list[Row]:
    clock, sides = match.row.clock, match.state.sides
    by_post = clock.pace is Pace.POST
    more = "12h" if by_post else "5m"
    waiting = match.require_step().waiting
    players = [
        Choice(f"{'⏳ ' * (s.id in waiting)}{s.name}", address(match, "act", s.id), detail=s.role)
        for s in sorted(match.state.seats.values(), key=lambda seat: seat.id not in waiting)
    ]
    forfeits = [(f"{side.name} forfeit", f"forfeit {n}") for n, side in enumerate(sides)]
    others = [
        ("Switch to live", "pace live") if by_post else ("Switch to play by post", "pace post"),
        ("End as it stands", "end"),
        *(forfeits if rulings.can_forfeit(match) else []),
        ("Abandon", "abandon"),
    ]
    return [
        [
            Choice("Move on", address(match, "onward"), tone=Tone.MAIN),
            Choice("Undo", address(match, "undo"), tone=Tone.RISKY),
            _button(match, "Resume" if clock.paused else "Pause"),
            Choice(f"+{more}", address(match, f"extend {more}")),
        ],
        Menu("Act or cover for a player", players[:25]),
        *_corrections(match),
        Menu("The match", [Choice(label, address(match, action)) for label, action in others]),
    ]


def _after_full_time(match: Match) -> list[Row]:
    return [[_button(match, "Undo"), _button(match, "Seal")], *_corrections(match)]


def _button(match: Match, label: str) -> Choice:
    return Choice(label, address(match, label.lower()))


def _corrections(match: Match) -> list[Row]:
    choices = [
        Choice(word.title(), address(match, f"rule {word}"), detail=ruling.usage)
        for word, ruling in match.play.game.rulings.items()
        if ruling.after_full_time or not match.state.ending
    ]
    return [Menu("A correction", choices[:25])] if choices else []


async def player(match: Match, seat_id: str) -> View:
    """One seat, for its captain or the referee."""
    match.require_step()
    seat, referee = match.state.seat(seat_id), await match.is_referee()
    if not referee and seat not in panel.team_mates(match):
        raise Forbidden(f"Only {seat.name}'s captain or the referee can act for them.")
    view = panel.acting_for(match, seat)
    if referee:
        online = seat.control is Control.PERSON
        label, action = ("Mark off-line", "offline") if online else ("Mark as back", "back")
        back = Choice("Desk", address(match, "desk"))
        view.rows.append([Choice(label, address(match, action, seat.id)), back])
    return view


async def ask(match: Match, title: str, action: str, *blanks: Blank) -> View:
    """A form that asks for the reason, and so also confirms."""
    await match.require_referee("make a ruling")
    return View(form=Form(title, address(match, action), [*blanks, REASON]))


async def correction(match: Match, word: str, answers: Answers) -> View:
    if answers is not None:
        typed = f"{word} {answers.get('words', '')}"
        return await rulings.rule(match, typed, answers.get("reason", ""))
    ruling = match.play.game.rulings.get(word)
    wanted = split(ruling.usage)[1] if ruling else ""
    blanks = [Blank("words", wanted, required=wanted.startswith("<"))] if wanted else []
    return await ask(match, word.title(), f"rule {word}", *blanks)
