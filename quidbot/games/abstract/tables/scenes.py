"""What scenes add to the source's game. Whatever is left out of the file is not played."""

from dataclasses import field
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from quidbot.core.lineup import Position
from quidbot.core.model import Table, Wording
from quidbot.games.abstract.tables.deck import Attempt
from quidbot.games.abstract.tables.terms import (
    Amount,
    ByStyle,
    Choosable,
    Lines,
    Percent,
    Small,
    Style,
)
from quidbot.mechanics.fs3 import Level

PLAIN_CALL = "straight"
CallName = Annotated[str, Field(pattern=r"^[a-z]{1,12}$")]
StageName = Literal["spot", "race", "catch"]


class Way(Choosable):
    """One of the two ways to play a part."""

    other_texts: list[Wording] = field(default_factory=list)
    dice: Amount = 0  # On the roll of the chooser's own side.
    their_dice: Amount = 0
    next_dice: Amount = 0  # On a Seeker's own roll in the next stage of a chase.
    at: StageName | None = None  # The one stage of a chase at which a team-mate's choice counts.
    fumbles: bool = False  # A miss gives the other Seeker one grab.
    if_won: Amount = 0  # Performance.
    if_lost: Amount = 0
    glory: Small = 0  # If won.


class Ways(Table):
    bold: Way
    safe: Way


class Cast(Table):
    rival: Ways
    mate: Ways


class Stage(Table):
    scenes: list[Wording] = field(default_factory=list)  # A chase opens with its card's own.
    leader: Ways
    follower: Ways
    made: list[Wording] = field(default_factory=list)  # It ends with its card's words, too.
    missed: list[Wording] = field(default_factory=list)


class Chase(Table):
    spot: Stage
    race: Stage
    catch: Stage
    mate: Ways
    fumbles: Lines
    support: Lines
    no_support: Lines

    def stage(self, rolls: list[Attempt], number: int) -> tuple[StageName, Stage]:
        """A server's own chase may have other rolls than ours, so a stage goes by their shape."""
        if number == len(rolls) - 1:
            return "catch", self.catch
        return ("race", self.race) if rolls[number].against else ("spot", self.spot)


class Stakes(Table):
    """What a Style makes of a scene."""

    gist: Wording  # For the board.
    purpose: Wording
    star: Small  # More Performance for winning one's own moment.
    part: Small  # Performance for being on the winning side of someone else's.
    clash_dice: Amount


class Clashes(Table):
    style: Style
    positions: Annotated[list[Position], AfterValidator(lambda each: list(dict.fromkeys(each)))]
    needs: Level
    performance: Small


class Call(Table):
    meaning: Wording
    beats: CallName
    clashes: Amount = 0
    their_moments: Amount = 0
    seeker: Amount = 0


class Support(Table):
    carried: Percent = 0
    spread: Annotated[int, Field(ge=1, le=10)] = 1
    goal: Small = 0


class Scenes(Table):
    enabled: bool = False
    cast: Cast | None = None
    styles: ByStyle[Stakes] | None = None
    no_star_stakes: list[Position] = field(default_factory=list)
    spotlight_from: Annotated[int, Field(ge=1)] | None = None
    second_wind: bool = False
    clashes: Clashes | None = None
    calls: Annotated[dict[CallName, Call], Field(max_length=4)] = field(default_factory=dict)
    outwitting_dice: Small = 0
    support: Support = field(default_factory=Support)
    chase: Chase | None = None

    @model_validator(mode="after")
    def _calls_are_distinct(self) -> Self:
        if taken := {PLAIN_CALL, "bold", "safe", "none", *Style} & self.calls.keys():
            raise ValueError(f"{min(taken)} means something else, so a call cannot have that name")
        if unknown := {call.beats for call in self.calls.values()} - self.calls.keys():
            raise ValueError(f"there is no call named {min(unknown)} to beat")
        return self

    def stakes(self, position: Position, style: Style, *, star: bool) -> int:
        if not self.styles or (star and position in self.no_star_stakes):
            return 0
        return self.styles[style].star if star else self.styles[style].part

    def clash_dice(self, style: Style | None) -> int:
        return self.styles[style].clash_dice if self.styles and style else 0

    def beats(self, call: str | None, other: str | None) -> bool:
        return call in self.calls and self.calls[call].beats == other

    def call_dice(
        self, ours: str | None, theirs: str | None, scene: Literal["clash", "moment", "seeker"]
    ) -> int:
        """What the two captains' calls do to one of our rolls."""
        dice = self.outwitting_dice * self.beats(ours, theirs)
        if call := self.calls.get(ours or ""):
            dice += {"clash": call.clashes, "seeker": call.seeker}.get(scene, 0)
        if scene == "moment" and (call := self.calls.get(theirs or "")):
            dice += call.their_moments
        return dice
