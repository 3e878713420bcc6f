"""Setting out a position. The home team, attacking column N, plays first."""

from quidbot.core.errors import Refusal
from quidbot.games.tokens import GAME, computer
from quidbot.games.tokens.state import Bludger
from quidbot.games.tokens.tables import Token
from tests.games.support import LoadedDice, new_play


class Table:
    """A match in which one person holds each team, and every token is No Effect unless given."""

    def __init__(self, *team_dice, at=None, tokens=None, bludgers=(), carrier=None, **setup):
        self.dice = LoadedDice()
        self.dice.load(1, purpose="toss")
        self.dice.load(*team_dice, *[2] * 200, purpose="move")
        self.play = new_play(GAME, people="all", dice=self.dice, **setup)
        self.match, self.tables = self.play.state, self.play.tables
        for piece in self.match.seats.values():
            piece.person = piece.side
        for name, space in (at or {}).items():
            self[name].at, self[name].misses = space, 0 if space else 9
        for space, beater, die in bludgers:
            self.match.bludgers.append(Bludger(at=space, beater=self[beater].id, fresh=False))
            self.dice.load(*[die] * 20, seat=f"bludger{len(self.match.bludgers)}")
        self.match.carrier = carrier and self[carrier].id
        self.play.close()
        self.match.hidden = dict.fromkeys(self.match.hidden, Token.NO_EFFECT)
        self.match.hidden |= {space: Token(token) for space, token in (tokens or {}).items()}

    def __getitem__(self, name):
        return self.match.seat(name)

    def turn_up(self, space, token):
        del self.match.hidden[space]
        self.match.face_up[space] = Token(token)
        computer.draw_up(self.match, self.tables)

    def make(self, name, move):
        return self.play.make(self[name], move)

    def refusal(self, name, move):
        try:
            self.make(name, move)
        except Refusal as refusal:
            return str(refusal)
        raise AssertionError(f"{move} was allowed")

    def turn(self, flip="nobody", search="no", **moves):
        """Plays the pieces' half of a turn. Any piece that is not given a move stays put."""
        pieces = self.match.flying(self.match.turn.side)
        given = {self[name].id: move for name, move in moves.items()}
        for piece in sorted(pieces, key=lambda each: each.id in given):
            self.play.make(piece, given.get(piece.id, "stay"))
            if piece.role == "Seeker":
                self.play.make(piece, f"search {search}")
        self.play.make(pieces[0], f"flip {flip}")
        self.play.close()

    def idle(self, turns=1):
        """Whole turns in which nothing moves."""
        for _ in range(turns):
            self.turn()
            while self.match.swing:
                self.play.make(self.match.batter(self.match.aimed), "send stay")

    def page(self, name, action):
        word, _, words = action.partition(" ")
        return GAME.pages[word](self.match, self.tables, self[name], words)

    def board(self):
        return GAME.board(self.match, self.tables)
