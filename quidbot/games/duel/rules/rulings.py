"""The referee's corrections. Each returns the sentence that is announced."""

from quidbot.core.errors import Refusal
from quidbot.core.game import Question, Ruling
from quidbot.core.text import signed
from quidbot.core.words import number, split_last
from quidbot.games.common.rulings import adjustment, which_seat
from quidbot.games.duel.arena import written
from quidbot.games.duel.rules import abilities, cursing, moving, wording
from quidbot.games.duel.state import Duel, Duelling, Phase, Wizard
from quidbot.games.duel.tables import Tables

_MOST_WILL = 10


def _subject(play: Duelling, name: str) -> Wizard:
    duel = play.state
    if duel.ending or not duel.started:
        raise Refusal("Corrections are for a duel in progress.")
    if duel.phase in (Phase.COUNTER, Phase.FIGHT):
        raise Refusal("A Curse or a fight is being settled. Make the correction straight after.")
    return wording.wizard_among(duel, name, list(duel.seats.values()), "wizard")


def _wounds(play: Duelling, words: str) -> str:
    name, typed = split_last(words)
    wizard = _subject(play, name)
    lost = abilities.profile(play.tables, wizard).wounds - wizard.wounds
    change = number(typed, "The change", -wizard.wounds, lost)
    if change < 0:
        cursing.wound(play, wizard, -change)
    else:
        moving.require_empty(play.state, play.tables, wizard, wizard.square)
        wizard.wounds += change
    return f"{wizard.name}'s Wounds: {signed(change)}, now {wizard.wounds}."


def _will(play: Duelling, words: str) -> str:
    name, typed = split_last(words)
    wizard = _subject(play, name)
    change = number(typed, "The change", -wizard.will, _MOST_WILL - wizard.will)
    wizard.will += change
    return f"{wizard.name}'s personal Will: {signed(change)}, now {wizard.will}."


def _place(play: Duelling, words: str) -> str:
    name, typed = split_last(words.replace(", ", ","))
    wizard, square = _subject(play, name), wording.read_square(typed, play.tables.ground)
    moving.require_empty(play.state, play.tables, wizard, square)
    wizard.square, wizard.came_from = square, None
    return f"{wizard.name} is placed on {written(square)}."


def _release(play: Duelling, words: str) -> str:
    wizard = _subject(play, words)
    if not (wizard.frozen or wizard.dancing or wizard.dropped_wand):
        raise Refusal(f"{wizard.name} is not frozen, dancing or disarmed. Name a wizard who is.")
    wizard.frozen_through = wizard.dancing_through = wizard.dropped_wand = None
    return f"{wizard.name} is free of every Curse, wand in hand."


_WHO = which_seat("Which wizard?")
RULINGS: dict[str, Ruling[Duel, Tables]] = {
    "wounds": adjustment(_wounds, "wounds <wizard> <change>", "Change Wounds", _WHO),
    "will": adjustment(_will, "will <wizard> <change>", "Change Will", _WHO),
    "place": Ruling(
        _place,
        "place <wizard> <column,row>",
        _WHO.answers,
        label="Place a wizard",
        questions=[_WHO, Question("On which column and row?", hint="9,8")],
        steps=[Phase.MOVE],
    ),
    "release": Ruling(
        _release, "release <wizard>", _WHO.answers, label="Lift every Curse", questions=[_WHO]
    ),
}
