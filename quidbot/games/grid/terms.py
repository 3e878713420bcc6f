"""The game's words."""

from enum import StrEnum
from typing import NamedTuple

from quidbot.games.grid.pitch import Square


class Act(StrEnum):
    HOLD = "hold"
    PICKUP = "pickup"
    PASS = "pass"
    SHOOT = "shoot"
    INTERCEPT = "intercept"
    SWING = "swing"
    CATCH = "catch"
    BLAG = "blag"
    BLATCH = "blatch"
    BLURT = "blurt"
    COB = "cob"
    BUMPH = "bumph"


class Foul(StrEnum):
    BLAGGING = "blagging"
    BLATCHING = "blatching"
    BLURTING = "blurting"
    COBBING = "cobbing"
    BUMPHING = "bumphing"
    FLACKING = "flacking"
    HAVERSACKING = "haversacking"
    SNITCHNIP = "snitchnip"


CONTACT = {
    Act.BLAG: Foul.BLAGGING,
    Act.BLATCH: Foul.BLATCHING,
    Act.BLURT: Foul.BLURTING,
    Act.COB: Foul.COBBING,
}
PLAINLY = {
    Foul.BLAGGING: "grab",
    Foul.BLATCHING: "ram",
    Foul.BLURTING: "drag",
    Foul.COBBING: "elbow",
}
FOUL_ACTS = frozenset({*CONTACT, Act.BUMPH})
DRAGS = {"straight": 0, "north": -1, "south": 1}  # Rows gained for each column of a Blurting.


class Plan(NamedTuple):
    """One turn: a flight, then an action."""

    to: Square
    act: Act = Act.HOLD
    target: str = ""  # A seat.
    aim: str = ""  # A hoop, the way to drag a target, or a spectator.

    def typed(self, start: Square) -> str:
        flight = f"fly {self.to[0]} {self.to[1]}" if self.to != start else ""
        return " ".join(filter(None, (flight, self.act, self.target, self.aim)))


class Ask(StrEnum):
    TURN = "turn"
    SAVE = "save"
    FREE_MOVE = "free_move"
    HUDDLE = "huddle"


class Fouling(StrEnum):
    NEVER = "never"
    SOMETIMES = "sometimes"
    ALWAYS = "always"


class Order(StrEnum):
    USUAL = "usual"
    SOLO = "solo"
    DEFEND = "defend"
    HUNT = "hunt"
    SNATCH = "snatch"
    STAY = "stay"
