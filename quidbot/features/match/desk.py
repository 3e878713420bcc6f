"""The referee's private desk: what fits this step, the rest one press away, and their forms."""

import zlib
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from quidbot.core.errors import Forbidden, Refusal, Stale
from quidbot.core.game import Step
from quidbot.core.state import Control, Seat
from quidbot.core.text import bold, command, listed, small, when
from quidbot.core.view import MENU_SIZE, Blank, Choice, Form, Menu, Row, Tone, View, say
from quidbot.features.common.servers import Pace
from quidbot.features.match import board, buttons, panel, record, rulings, seats, ticks, undo
from quidbot.features.match.current import Match

REASON = Blank("reason", "Reason (public, optional)", longest=rulings.LONGEST_REASON)


async def desk(match: Match, news: View | None = None) -> View:
    await match.require_referee("open the referee's desk")
    rulings.require_unsealed(match)
    match = await ticks.as_shown(match)
    step, clock = match.play.step, match.row.clock
    lines = [
        *(news.lines if news else []),
        board.waiting_for(match, step) if step else "Full time.",
    ]
    if clock.deadline:
        lines.append(f"This step ends {when(clock.deadline)}.")
    if match.row.board.trouble:
        lines.append(bold(match.row.board.trouble))
    taking_back = []
    if match.last.undo_to is not None:
        lines.append(small(f"Undo takes back {await undo.describe(match)}"))
        taking_back = [buttons.UNDO("Undo", match.id, match.last.undo_to, tone=Tone.RISKY)]
    rows = _during_play(match, step, taking_back) if step else await _at_the_end(match, taking_back)
    return View(f"Referee: {match.row.title}", lines, rows, again=buttons.DESK.id(match.id))


def _during_play(match: Match, step: Step, taking_back: list[Choice]) -> list[Row]:
    number, clock = match.id, match.row.clock
    onward = "Move on" if match.state.started else "Start"
    time = "12h" if match.by_post else "5m"
    running = [
        buttons.ONWARD(onward, number, step.id, tone=Tone.MAIN),
        *taking_back,
        *[buttons.HOLD("Release" if clock.held else "Hold", number, not clock.held)] * step.posing,
        buttons.RESUME("Resume", number) if clock.paused else buttons.PAUSE("Pause", number),
        *[buttons.EXTEND(f"+{time}", number, time)] * bool(clock.deadline or clock.left),
    ]
    fitting = [word for word, each in match.play.game.rulings.items() if step.kind in each.steps]
    waiting = [match.state.seats[seat] for seat in step.waiting]
    return [
        running,
        [*_corrections(match, fitting[:4]), buttons.MORE("More…", number)],
        *[_players("Answer for someone", match, waiting)] * bool(waiting),
    ]


async def _at_the_end(match: Match, taking_back: list[Choice]) -> list[Row]:
    allowed = [word for word, each in match.play.game.rulings.items() if each.after_full_time]
    corrections = [] if match.row.abandoned else _corrections(match, allowed[:5])
    sealing = [*taking_back, buttons.ASK_SEAL("Seal", match.id), *await _counting(match)]
    return [sealing, *[corrections] * bool(corrections)]


async def more(match: Match) -> View:
    await match.require_referee("open the referee's desk")
    step, number = match.require_step().id, match.id
    pace, words = (Pace.LIVE, "live") if match.by_post else (Pace.POST, "play by post")
    sides = enumerate(match.state.sides if rulings.can_forfeit(match) else [])
    others = [
        buttons.PACE(f"Switch to {words}", number, pace),
        *await _counting(match),
        buttons.END("End as it stands", number, step),
        *(buttons.FORFEIT(f"{side.name} forfeit", number, step, n) for n, side in sides),
        buttons.ABANDON("Abandon", number, step),
    ]
    corrections = _corrections(match, [*match.play.game.rulings][:MENU_SIZE])
    rows: list[Row] = [
        _players("Act or cover for a player", match, [*match.state.seats.values()]),
        *[Menu("A correction", corrections)] * bool(corrections),
        Menu("The match", others),
        [buttons.DESK("Desk", number)],
    ]
    commands = map(command, ("match deadline", "referee give", "referee handover"))
    return View(f"Referee: {match.row.title}", [small(f"See also {listed(commands)}.")], rows)


def _players(prompt: str, match: Match, among: list[Seat]) -> Menu:
    return Menu(
        prompt, [buttons.ACT(s.name, match.id, s.id, detail=s.role) for s in among[:MENU_SIZE]]
    )


def _corrections(match: Match, words: list[str]) -> list[Choice]:
    """Less any with a menu that is empty just now."""
    play, choices = match.play, []
    for word in words:
        ruling = play.game.rulings[word]
        if all(q.answers(play.state, play.tables) for q in ruling.questions if q.answers):
            label = ruling.label or word.title()
            choices.append(buttons.RULE(label, match.id, match.step_id, word, ""))
    return choices


async def _counting(match: Match) -> list[Choice]:
    offered = rulings.why_not_count(match) is None and await match.request.is_staff()
    return [buttons.COUNT("Count this match", match.id, "")] * offered


async def player(match: Match, seat_id: str) -> View:
    """One seat, for its captain or the referee."""
    match.require_step()
    match = await ticks.as_shown(match)
    seat, referee = match.state.seat(seat_id), await match.is_referee()
    if not referee and seat not in panel.team_mates(match):
        raise Forbidden(f"Only {seat.name}'s captain or the referee can act for them.")
    view = panel.acting_for(match, seat)
    if referee:
        away = seat.control is not Control.PERSON
        mark = buttons.PRESENCE(
            "Mark as back" if away else "Mark off-line", match.id, seat.id, away
        )
        view.rows.append([mark, buttons.DESK("Desk", match.id)])
    return view


async def correction(match: Match, step: str, word: str, picked: str) -> View:
    """Each question with set answers is a menu, and then one form asks for the rest.

    A button carries a checksum of each answer picked so far: a name may not fit, and a place in a
    list could come to mean someone else.
    """
    await match.require_referee("make a ruling")
    match.require_same_step(step)
    if (ruling := match.play.game.rulings.get(word)) is None:
        raise Stale
    picks, typed = iter(picked.split()), match.request.answers
    chosen: list[str] = []
    words, blanks = [word], []
    for n, question in enumerate(ruling.questions):
        if question.answers is None:
            blanks.append(Blank(f"answer{n}", question.label, hint=question.hint, required=True))
            words += [question.before, (typed or {}).get(f"answer{n}", "")]
            continue
        offered = {_sum(a): a for a in question.answers(match.state, match.play.tables)}
        if not offered:
            raise Refusal(f"{question.label} There is nothing to choose from just now.")
        if (pick := next(picks, None)) is None:
            choices = [
                buttons.RULE(answer, match.id, step, word, f"{picked} {key}".strip())
                for key, answer in offered.items()
            ]
            menus = [
                Menu(question.label, choices[n : n + MENU_SIZE])
                for n in range(0, len(choices), MENU_SIZE)
            ]
            return View(ruling.label, chosen, [*menus[:4], [buttons.DESK("Desk", match.id)]])
        if pick not in offered:
            raise Refusal("That choice is no longer open, so nothing was changed. Choose again.")
        words += [question.before, offered[pick]]
        chosen.append(offered[pick])
    if typed is None:
        title = f"{ruling.label or word.title()}{': ' * bool(chosen)}{' '.join(chosen)}"
        return _form(title, buttons.RULE.id(match.id, step, word, picked), *blanks)
    return await rulings.rule(match, " ".join(words), typed.get("reason", ""))


def _sum(answer: str) -> str:
    return f"{zlib.crc32(answer.encode()):x}"


def _form(title: str, action: str, *blanks: Blank, reason: str = "") -> View:
    """It asks for the reason, and so also confirms."""
    return View(form=Form(title, action, [*blanks, replace(REASON, value=reason)]))


async def _confirmed(
    match: Match, title: str, action: str, ruling: Callable[[str], Awaitable[View]]
) -> View:
    await match.require_referee("make a ruling")
    if (answers := match.request.answers) is None:
        return _form(title, action)
    return await ruling(answers.get("reason", ""))


async def undo_form(match: Match, target: int) -> View:
    await match.require_referee("undo")
    if target != match.last.undo_to:
        return say(
            "More has happened since, so nothing was undone. Check what Undo now takes back."
        )
    title = f"Undo {await undo.describe(match)}".partition(". ")[0]
    return await _confirmed(
        match, title, buttons.UNDO.id(match.id, target), partial(undo.undo, match)
    )


async def end_form(match: Match, step: str) -> View:
    match.require_same_step(step)
    action = buttons.END.id(match.id, step)
    return await _confirmed(
        match, "End the match as it stands", action, partial(rulings.end, match)
    )


async def abandon_form(match: Match, step: str) -> View:
    match.require_same_step(step)
    action = buttons.ABANDON.id(match.id, step)
    return await _confirmed(match, "Abandon the match", action, partial(rulings.abandon, match))


async def forfeit_form(match: Match, step: str, side: int) -> View:
    match.require_same_step(step)
    if side >= len(match.state.sides):
        raise Stale
    team, action = match.state.sides[side].name, buttons.FORFEIT.id(match.id, step, side)
    return await _confirmed(match, f"{team} forfeit", action, partial(rulings.forfeit, match, team))


async def count_form(match: Match, reason: str) -> View:
    await rulings.require_countable(match)
    if (answers := match.request.answers) is not None:
        return await rulings.count(match, answers.get("reason", ""))
    title = f"Count match {match.id}? It cannot be undone"
    return _form(title, buttons.COUNT.id(match.id, ""), reason=rulings.read_reason(reason))


async def ask_seal(match: Match) -> View:
    await record.require_sealable(match)
    warning = (
        f"Seal match {match.id}, {match.row.title}? {match.play.result().summary} The seed becomes "
        "public, and nothing can be undone or corrected again."
    )
    return seats.confirmation(match, warning, buttons.SEAL("Confirm", match.id, tone=Tone.RISKY))
