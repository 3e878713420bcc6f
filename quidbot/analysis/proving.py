"""Proving edited tables by playing on them, before anyone's match depends on them."""

import logging
import time
from collections.abc import Iterable, Iterator, Mapping

from quidbot.analysis.simulation import Trial
from quidbot.core.errors import Refusal
from quidbot.core.game import AnyGame, AnyPlay
from quidbot.core.text import clean, shorten
from quidbot.rulebooks.copies import games_using
from quidbot.rulebooks.practice import practice_lineup
from quidbot.rulebooks.tables import Settings, Uploads, compile_tables

log = logging.getLogger(__name__)

MOST_MOVES = 5000  # In one match. The longest game needs a few hundred on its own tables.
MOST_SECONDS = 20  # For all of one game's matches.
_MOVES_SHOWN = 10


def prove(files: Iterable[str], uploads: Uploads, settings: Mapping[str, Settings]) -> list[str]:
    """Check every game that uses these files, and give their titles. It blocks while it plays.

    A file must also hold without the settings, since they can be taken away.
    """
    files, trials = list(files), {}
    for game in (played := games_using(files)):
        compile_tables(game, {file: uploads[file] for file in files if file in uploads}, fresh=True)
        compile_tables(game, uploads)
        trials[game.name] = compile_tables(game, uploads, settings.get(game.name))
    for game in played:
        _play_on(game, trials[game.name])
    return [game.title for game in played]


def _play_on(game: AnyGame, tables: str) -> None:
    give_up_at = time.monotonic() + MOST_SECONDS
    try:
        for number, options in enumerate(_fixtures(game)):
            play = Trial(game.name, tables, practice_lineup(options=options)).match(number)
            _play_out(play, give_up_at)
    except Exception as error:
        if not isinstance(error, Refusal):
            log.info("%s failed on edited tables", game.name, exc_info=True)
        raise Refusal(
            f"Every entry is valid, but the computer could not finish a match of {game.title} on "
            f"these tables: {_cause(error)} Undo your changes one at a time to find the cause."
        ) from None


def _fixtures(game: AnyGame) -> Iterator[dict[str, str]]:
    """The usual match, and one with every option at its last value."""
    yield {}
    if game.options:
        yield {name: values[-1] for name, values in game.options.items()}


def _play_out(play: AnyPlay, give_up_at: float) -> None:
    """Move by move and in words, as `Play.play_out` has no bound and a trial has no text."""
    game, state, tables = play.game, play.state, play.tables
    play.narrated = True
    for moves in range(MOST_MOVES):
        step = play.step
        if step is None:
            play.result()
            game.record(state, tables)
            return
        if time.monotonic() > give_up_at:
            raise Refusal(f"it was still thinking after {MOST_SECONDS} seconds.")
        if step.waiting:
            seat = state.seats[step.waiting[0]]
            if moves < _MOVES_SHOWN:
                game.board(state, tables)
                game.panel(state, tables, seat)
            play.make(seat, game.policy(play, seat))
        else:
            play.close()
    raise Refusal(f"it was still going after {MOST_MOVES:,} moves.")


def _cause(error: Exception) -> str:
    if isinstance(error, Refusal):
        return str(error)
    return f"it stopped at {type(error).__name__} ({shorten(clean(str(error)), 100)})."
