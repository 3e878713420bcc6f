"""Making a move: for which seat, and on whose authority."""

from dataclasses import replace

from quidbot.core.errors import Forbidden, Refusal
from quidbot.core.game import AnyPlay
from quidbot.core.state import Control, Seat
from quidbot.core.text import clean, code, command
from quidbot.core.view import MENU_SIZE, Menu, Row, Tone, View, say
from quidbot.core.words import split
from quidbot.features.match import panel, seats, ticks
from quidbot.features.match.buttons import ALL_MINE, ON_BEHALF, PLAY, PLAY_ANYWAY, addressed
from quidbot.features.match.current import Match
from quidbot.features.match.store.entries import By, Entry, Kind

LONGEST_MOVE = 300
_LONGEST_BUTTON_MOVE = 55


async def move(match: Match, typed: str, who: str = "") -> View:
    """A typed move or page, for one of the actor's seats or the one that they name."""
    return await make(match, typed, match.state.seat(who).id if who else "")


async def press_anyway(match: Match, step: str, seat: str, action: str) -> View:
    return await press(match, step, seat, action, sure=True)


async def press(match: Match, step: str, seat: str, action: str, *, sure: bool = False) -> View:
    action = " ".join([action, *(match.request.answers or {}).values()])  # From a page's form.
    on_behalf, seat = seat.startswith(ON_BEHALF), seat.removeprefix(ON_BEHALF)
    verb = match.play.game.verbs.get(split(action)[0])
    if not (verb and verb.anytime) and split(action)[0] not in match.play.game.pages:
        match.require_same_step(step)
    someone_elses = seat in match.state.seats and match.holders.get(seat) != match.request.user
    if someone_elses and not on_behalf:
        raise Forbidden(
            f"That button is {match.state.seats[seat].name}'s. Their captain or the referee can "
            f"answer for them with {command('referee act')}."
        )
    head = match.row.head
    view = await make(match, action, seat, in_panel=bool(seat), sure=sure)
    shown = match.row.head > head and (
        match.step_id != step or (match.last.notes and not view.rows)
    )
    # Private answers pile up under a board that is edited in place, and push it off the screen.
    return View() if verb and verb.echoed and shown else view


async def make(
    match: Match, typed: str, seat_id: str, *, in_panel: bool = False, sure: bool = True
) -> View:
    """A tap can be a slip, so unless it is `sure`, a move that would end things asks first."""
    step = match.require_step()
    if len(typed) > LONGEST_MOVE:
        raise Refusal(f"A move can be at most {LONGEST_MOVE} characters. Shorten it.")
    word, words = split(clean(typed))
    word, game = word.lower(), match.play.game
    action = f"{word} {words}".strip()
    mine = match.seats_of(match.request.user)
    warning = game.verbs[word].warning if word in game.verbs and not sure else ""
    if seat_id not in ("", ALL_MINE):
        chosen = [match.state.seat(seat_id)]
        if chosen[0] not in mine:
            return await _act_for(match, chosen[0], action, warning)
    elif not mine:
        return await seats.invitation(match, "That is for the players, and you have no seat.")
    else:
        chosen = mine if len(mine) == 1 else _able(match, mine, action)
    verb = game.verbs.get(word)
    together = verb is not None and (verb.together or (seat_id == ALL_MINE and not verb.one_by_one))
    if len(chosen) > 1 and not together:
        return _ask_which(match, chosen, action)
    if word in game.pages:
        await seats.come_back(match)
        shown = await ticks.as_shown(match)
        return _tied(match, chosen[0], _page(shown.play, shown.state.seats[chosen[0].id], action))
    made, confirmations = _make_own(match, chosen, action)
    on_auto = any(seat.control is Control.COMPUTER for seat in chosen)
    if not sure and on_auto and match.state.started and seats.unattended(match):
        warning = seats.WOULD_PLAY_OUT
    if warning:  # The move has proved possible, and is dropped unsaved.
        return _ask_first(match, step.id, seat_id, action, warning)
    await ticks.save(match, Entry(kind=Kind.MOVE, by=By.PLAYER, seats=made, move=action))
    if in_panel or (len(mine) > 1 and not together and panel.asked(match, mine)):
        return await panel.after_move(match, chosen[0], confirmations)
    return ticks.explained(match, *confirmations)


def _ask_first(match: Match, step: str, seat: str, action: str, warning: str) -> View:
    yes = PLAY_ANYWAY("Confirm", match.id, step, seat, action, tone=Tone.RISKY)
    return seats.confirmation(match, warning, yes)


def _make_own(match: Match, chosen: list[Seat], action: str) -> tuple[list[str], list[str]]:
    """The seats that made it, and their confirmations."""
    for seat in match.seats_of(match.request.user):
        if seat in chosen or seat.control is Control.NOBODY or seat.missed:
            seats.turn_up(seat)
    step = match.step_id
    confirmations: list[str] = []
    made: list[str] = []
    for seat in chosen:
        # An earlier seat's answer may have spoken for this one, or closed the step.
        if not made or (match.step_id == step and _refusal(match, seat, action) is None):
            confirmations.append(match.play.make(seat, action))
            made.append(seat.id)
    return made, list(dict.fromkeys(confirmations))


async def _act_for(match: Match, seat: Seat, action: str, warning: str) -> View:
    """The game's own confirmation is withheld, since it may hold the player's secrets."""
    by = await _authority(match, seat, split(action)[0])
    if await _has_just_answered(match, seat, action):
        await ticks.catch_up(match, seat.id)
        return say(f"{seat.name} has just answered, so nothing was changed.")
    if warning:
        return _ask_first(match, match.step_id, ON_BEHALF + seat.id, action, warning)
    if seat.control is Control.NOBODY:
        seats.turn_up(seat)
    match.play.log(f"The {by} acts for {seat.name}.")
    match.play.make(seat, action)
    await match.save(Entry(kind=Kind.MOVE, by=by, seats=[seat.id], move=action))
    return say(f"Done for {seat.name}, and recorded under your name: {code(action)}.")


async def _has_just_answered(match: Match, seat: Seat, action: str) -> bool:
    """Whether this would replace an answer that the board has yet to tick."""
    shown, verb = await ticks.as_shown(match), match.play.game.verbs.get(split(action)[0])
    unticked = seat.id in shown.require_step().waiting and not panel.asked(match, [seat])
    return bool(unticked and verb and not verb.anytime) and not _refusal(shown, seat, action)


async def _authority(match: Match, seat: Seat, word: str) -> By:
    game = match.play.game
    if word in game.pages:
        raise Forbidden(f"Only {seat.name}'s player can open that. Use {command('move')} instead.")
    personal = word in game.verbs and game.verbs[word].personal
    if await match.is_referee():
        # Anyone can referee an unofficial match, and what a character takes from it may last.
        stored, trusted = match.stored.get(seat.id), match.row.official
        if personal and stored and stored.owner and not (trusted or await match.request.is_staff()):
            raise Forbidden(f"That is {seat.name}'s own player's choice. Ask them.")
        await seats.require_impartial(match, [seat])
        return By.REFEREE
    if seat not in panel.team_mates(match):
        raise Forbidden(
            f"Only {seat.name}'s player or the referee can act for them, or their captain while "
            f"they are on-line. {command('panel')} shows what you can do."
        )
    if personal:
        raise Forbidden(f"That is {seat.name}'s own choice, and not a captain's. Ask them.")
    return By.CAPTAIN


def _page(play: AnyPlay, seat: Seat, action: str) -> View:
    word, words = split(action)
    return play.game.pages[word](play.state, play.tables, seat, words)


def _tied(match: Match, seat: Seat, page: View) -> View:
    where = match.id, match.step_id, seat.id
    form = page.form and replace(page.form, action=PLAY.id(*where, page.form.action))
    return replace(page, rows=addressed(page.rows, *where), form=form)


def _refusal(match: Match, seat: Seat, action: str) -> Refusal | None:
    """Try the action on a copy, to learn whether this seat could make it."""
    trial = match.replay_from(match.state.to_json())
    trial.narrated = False
    twin = trial.state.seats[seat.id]
    seats.turn_up(twin)
    try:
        if split(action)[0] in trial.game.pages:
            _page(trial, twin, action)
        else:
            trial.make(twin, action)
    except Refusal as refusal:
        return refusal
    return None


def _able(match: Match, mine: list[Seat], action: str) -> list[Seat]:
    """The seats that could make it. With none, the likeliest, so that its refusal is heard."""
    able = [seat for seat in mine if _refusal(match, seat, action) is None]
    return able or (panel.asked(match, mine) or mine)[:1]


def _ask_which(match: Match, able: list[Seat], action: str) -> View:
    if len(action) > _LONGEST_BUTTON_MOVE:
        raise Refusal("More than one of your characters could do that. Name the one that you mean.")
    asked, step = panel.asked(match, able), match.require_step()
    choices = [
        PLAY(
            f"{'⏳ ' * (seat in asked)}{seat.name}",
            *(match.id, step.id, seat.id, action),
            detail=", ".join(seats.place(match, seat)),
        )
        for seat in able
    ]
    verb = match.play.game.verbs.get(split(action)[0])
    if step.simultaneous and verb and not verb.one_by_one:
        choices.append(PLAY("All of them", match.id, step.id, ALL_MINE, action))
    rows: list[Row] = [choices[n : n + 4] for n in range(0, len(choices), 4)]
    rows = rows if len(rows) <= 2 else [Menu("Which character?", choices[:MENU_SIZE])]
    return View(lines=["Which character is that for?"], rows=rows)
