"""A round: Declaration, Strategy, Determination, Resolution."""

from functools import cache

from quidbot.core.errors import Refusal
from quidbot.core.game import Step
from quidbot.games.abstract import declaration, determination, luck, resolution, strategy
from quidbot.games.abstract.state import (
    DECLARATION,
    DETERMINATION,
    MOMENT,
    STRATEGY,
    Match,
    Phase,
    Player,
    Quidditch,
    Round,
    TeamRound,
)
from quidbot.games.abstract.tables import Tables

_MINUTE = 60


def begin(play: Quidditch) -> None:
    """Round 1 asks for no Styles."""
    _open_round(play)
    play.state.phase = STRATEGY


def step(match: Match, tables: Tables) -> Step:
    phase = match.phase
    name = _step_id(match.round, phase)
    if phase is DECLARATION:
        return Step(name, phase, declaration.waiting(match), 5 * _MINUTE, simultaneous=True)
    if phase is STRATEGY:
        waiting = strategy.waiting(match)
        return Step(name, phase, waiting, 2 * _MINUTE, simultaneous=True, skipped_by_post=True)
    if phase is DETERMINATION:
        return Step(name, phase, determination.waiting(match), 2 * _MINUTE, simultaneous=True)
    if match.moment:
        player = match.seats[match.moment.seat]
        waiting = [player.id] if player.online else []
        holds = not waiting and luck.could_sway_chase(match, tables)
        return Step(f"{name}.{match.now.draws}", phase, waiting, 5 * _MINUTE, holds, scene=True)
    return Step(name, phase, [], 30 * _MINUTE, holds=True, posing=True)


@cache
def _step_id(round: int, phase: Phase) -> str:
    return f"{round}.{phase}"


def close(play: Quidditch) -> None:
    match = play.state
    if match.phase is DECLARATION:
        declaration.close(play)
        match.phase = STRATEGY
    elif match.phase is STRATEGY:
        strategy.close(play)
        match.phase = DETERMINATION
        if not play.tables.rules.players_roll:
            close(play)  # There is nobody to ask, so the step never opens.
    elif match.phase is DETERMINATION:
        determination.close(play)
        resolution.begin(play)
    elif match.phase is MOMENT:
        resolution.play_by_default(play)
    else:
        _open_round(play)
        declaration.begin(play)


def roll(play: Quidditch, player: Player, _: str) -> str:
    """The Roll button: a captain's Strategy, or a player's own Broomflying."""
    if play.state.phase is STRATEGY:
        return strategy.roll(play, player)
    if play.state.phase is DETERMINATION:
        return determination.roll(play, player)
    raise Refusal(
        "There is nothing to roll just now. The board shows what the match is waiting on."
    )


def _open_round(play: Quidditch) -> None:
    match = play.state
    match.round += 1
    match.rounds.append(Round(match.round, [TeamRound(), TeamRound()]))
    match.phase = DECLARATION
    match.recent = []
