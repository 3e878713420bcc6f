"""A match whose every roll a test can script.

Each side's seats are 1 to 3 Chasers (1 is captain), 4 and 5 Beaters, 6 Keeper (and deputy),
7 Seeker, and reserves 8 (a Chaser) and 9 (a Seeker). Everyone has 7 dice. It plays the plain
game unless it is asked for scenes.
"""

from collections import defaultdict

from quidbot.core.dice import Roll
from quidbot.core.game import Play, set_up
from quidbot.core.state import Control
from quidbot.core.text import plain
from quidbot.core.words import split
from quidbot.games.abstract import GAME
from quidbot.games.abstract.state import Phase
from quidbot.rulebooks.practice import practice_lineup
from quidbot.rulebooks.tables import load_tables

BOTCH, FAIL, SUCCESS, GOOD, GREAT, AMAZING = -1, 0, 1, 2, 4, 6  # As hits in edition 3.2.
HITS = {
    "embarrassing_failure": BOTCH,
    "failure": FAIL,
    "success": SUCCESS,
    "good_success": GOOD,
    "great_success": GREAT,
    "amazing_success": AMAZING,
}
STRATEGY = {"winning": (GOOD, FAIL), "even": (SUCCESS, SUCCESS), "losing": (FAIL, GOOD)}
HOME, AWAY = ([f"{side}{n}" for n in range(1, 8)] for side in "ha")


class ScriptedDice:
    """Unless told otherwise, a pool has one hit and any other die shows 1."""

    def __init__(self):
        self.script = defaultdict(list)

    def roll(self, round, seat, purpose, count, sides):
        queue = self.script[seat, "moment" if "moment" in purpose else purpose]
        value = queue.pop(0) if queue else 1
        if purpose in ("draw", "rival", "mate", "helper", "snitch", "order") or sides != 8:
            dice = [value] + [1] * (count - 1)
        else:
            assert value <= count, f"{seat} has only {count} dice for {purpose}"
            dice = [1] * count if value == BOTCH else [8] * value + [3] * (count - value)
        return Roll(f"{round}/{seat}/{purpose}/1", sides, dice)


class Pitch(Play):
    def __init__(
        self, settings=None, *, offline=(), lineup=None, uploads=None, scenes=False, whistle=True
    ):
        tables = load_tables(GAME, uploads, {"scenes.enabled": scenes, **(settings or {})})
        state = set_up(GAME, tables, lineup or practice_lineup(), computer=False)
        super().__init__(GAME, tables, state, ScriptedDice())
        if whistle:
            self.close()  # Before anyone checks in, so that the reserves stay on the bench.
        for seat in state.seats.values():
            seat.control = Control.NOBODY if seat.id in offline else Control.PERSON

    def __getitem__(self, seat):
        return self.state.seats[seat]

    @property
    def now(self):
        return self.state.now

    def load(self, purpose, **values):
        for seat, value in values.items():
            self.dice.script[seat, purpose] += value if isinstance(value, list) else [value]

    def rate(self, seat, **ratings):
        self[seat].character.abilities |= ratings

    def do(self, seat, move):
        """The last answer that a Star Moment waits for also plays it."""
        confirmation = plain(self.make(self[seat], move))
        if move.startswith("moment") and not self.step.waiting:
            self.close()
        return confirmation

    def rule(self, ruling):
        word, words = split(ruling)
        return GAME.rulings[word].make(self, words)

    def until(self, *phases):
        while self.step and self.state.phase not in phases:
            self.close()
        return self

    def declaration(self, round=None):
        """On to the next Declaration, with everyone fresh if it skips to a given round."""
        self.until(Phase.POSING).close()
        if round:
            self.state.round = self.now.number = round
            for player in self.state.seats.values():
                player.fatigue = 0
        return self

    def declare(self, **styles):
        for player in self.state.flying():
            if player.online:
                self.do(player.id, f"declare {styles.get(player.id, 'defensive')}")
        return self

    def fly(self, status="even", **hits):
        """Roll Strategy and Broomflying, stopping at the first Star Moment or at posing."""
        home, away = STRATEGY[status]
        self.load("strategy", team1=home, team2=away)
        self.load("broomflying", **hits)
        return self.until(Phase.MOMENT, Phase.POSING)

    def star(self, seat, title):
        """Give this player a Star Moment of the referee's picking."""
        self.fly(**{seat: AMAZING}).rule(f"pick {title} for {seat}")
        return self

    def posts(self):
        return "\n".join(plain(line) for note in self.notes for line in (note.title, *note.lines))

    def details(self):
        return "\n".join(plain(line) for note in self.notes for line in note.details)

    def shown(self, page, seat):
        return text(GAME.pages[page](self.state, self.tables, self[seat], ""))

    def panel(self, seat):
        return GAME.panel(self.state, self.tables, self[seat])

    def board(self):
        return GAME.board(self.state, self.tables)

    def explained(self, seat, round=None):
        return text(GAME.explain(self.state, self.tables, self[seat], round)[1])

    def record(self):
        return GAME.record(self.state, self.tables)

    def tally(self, seat):
        return next(each for each in self.result().tallies if each.name == self[seat].name)


def text(view):
    return "\n".join(plain(line) for line in (view.title, *view.lines))


def dice(check):
    return len(check.dice)
