"""Helpers for testing any game's rules."""

import random
import textwrap
from collections import defaultdict

from quidbot.core.dice import KeyedDice, Roll
from quidbot.core.errors import Refusal
from quidbot.core.game import Play, set_up
from quidbot.core.state import Control
from quidbot.core.words import split
from quidbot.rulebooks.practice import practice_lineup
from quidbot.rulebooks.tables import load_tables


class LoadedDice:
    """Gives the faces that a test has queued, by purpose or for any roll, then seeded ones."""

    def __init__(self, seed="loaded"):
        self.queued = defaultdict(list)
        self.rolls = []
        self._fallback = KeyedDice(seed, {})

    def load(self, *faces, purpose=None, seat=None):
        self.queued[seat, purpose] += faces

    def roll(self, round, seat, purpose, count, sides):
        key, _, dice = self._fallback.roll(round, seat, purpose, count, sides)
        wanted = ((seat, purpose), (None, purpose), (seat, None), (None, None))
        queue = next((self.queued[each] for each in wanted if self.queued[each]), [])
        for n in range(min(count, len(queue))):
            dice[n] = queue.pop(0)
            assert 1 <= dice[n] <= sides, f"{dice[n]} is no face of the d{sides} for {key}"
        self.rolls.append(Roll(key, sides, dice))
        return self.rolls[-1]


def new_play(game, seed="1", *, people=(), options=None, settings=None, lineup=None, dice=None):
    """A practice match in its lobby. `people` is seat ids, or "all"."""
    tables = load_tables(game, settings=settings)
    state = set_up(game, tables, lineup or practice_lineup(options=options), computer=True)
    for number, seat in enumerate(state.seats if people == "all" else people):
        state.seats[seat].control, state.seats[seat].person = Control.PERSON, number
    return Play(game, tables, state, dice or KeyedDice(seed, state.occurrences))


def reloaded(play, seed):
    """The same match after being saved and loaded."""
    state = play.game.state_type.from_json(play.state.to_json())
    return Play(play.game, play.tables, state, KeyedDice(seed, state.occurrences))


def offered(play, seat, chance):
    """A move found by pressing at random on a seat's panel and the pages behind it."""
    view = play.game.panel(play.state, play.tables, seat)
    for _ in range(6):
        choices = [choice for choice in view.choices() if choice.enabled]
        if not choices:
            break
        choice = chance.choice(choices)
        seat = play.state.seats[choice.seat] if choice.seat else seat
        word, words = split(choice.action)
        if word not in play.game.pages:
            return seat, choice.action
        view = play.game.pages[word](play.state, play.tables, seat, words)
    return seat, None


def random_play(game, seed, **setup):
    """Yields a match of random presses and timeouts after every action, saving it between them."""
    chance = random.Random(seed)
    play = new_play(game, seed, people="all", **setup)
    while play.step:
        before, play = play, reloaded(play, seed)
        try:
            _act_at_random(play, chance)
        except Refusal:
            play = before
            continue
        yield play


def _act_at_random(play, chance):
    waiting = play.step.waiting
    if waiting and chance.random() < 0.85:
        seat, move = offered(play, play.state.seats[chance.choice(waiting)], chance)
        play.make(seat, move or play.game.policy(play, seat))
    else:
        play.close()
    play.settle()


class _Recorder(Play):
    """Notes each round's moves, the dice that it rolls and the scores that it leaves."""

    def __init__(self, play):
        super().__init__(play.game, play.tables, play.state, play.dice)
        self.rounds = defaultdict(lambda: {"moves": [], "dice": [], "scores": []})

    def make(self, seat, move):
        self.rounds[self.state.round]["moves"].append(f"{seat.id}:{move.replace(' ', '_')}")
        return super().make(seat, move)

    def roll(self, seat, purpose, count, sides):
        roll, played = super().roll(seat, purpose, count, sides), self.rounds[self.state.round]
        played["dice"].append(f"{roll.key.partition('/')[2].replace(' ', '_')}={count}d{sides}")
        played["scores"] = list(map(str, self.result().scores))
        return roll


def playthrough(game):
    """A computer match as its rules alone made it, with none of its wording."""
    play = _Recorder(new_play(game, "playthrough"))
    play.play_out()
    lines = []
    for number, played in play.rounds.items():
        lines.append(f"round {number}")
        for kind, words in played.items():
            lines += textwrap.wrap(
                " ".join(words), 160, initial_indent=f"  {kind} ", subsequent_indent="    "
            )
    result = play.result()
    return "\n".join([*lines, f"scores {result.scores}, winner {result.winner}", ""])
