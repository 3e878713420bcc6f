"""Everything that an expedition remembers."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from quidbot.core.errors import Refusal
from quidbot.core.game import Play
from quidbot.core.health import Health
from quidbot.core.model import Model
from quidbot.core.state import Seat, State
from quidbot.games.skirmish.tables import Tables, Use
from quidbot.mechanics.injuries import Grit

HEROES, MONSTERS = 0, 1
REFEREE = "referee"  # In the keys of dice that belong to no hero.


class Phase(StrEnum):
    MUSTER = "muster"  # A person who referees chooses the monsters.
    DECLARATION = "declaration"
    AFTERMATH = "aftermath"  # The fight is over, but someone is Dying.
    REST = "rest"
    TOWN = "town"


class Surprised(StrEnum):
    HEROES = "heroes"
    MONSTERS = "monsters"
    NOBODY = "nobody"


class Outcome(StrEnum):
    SUCCESS = "success"
    MIXED = "mixed"
    FAILURE = "failure"


class Deed(StrEnum):
    ROLL = "roll"
    PLEA = "plea"  # A Skill of the player's own choosing, until the referee rules on it.
    STILL = "still"
    RETREAT = "retreat"
    READY = "ready"


class Action(Model):
    deed: Deed
    use: Use | None = None
    target: str = ""  # A monster's id, or a patient's seat.
    story: str = ""


@dataclass(slots=True, kw_only=True)
class Hero(Seat):
    health: Health
    grit: Grit = field(default_factory=Grit)
    action: Action | None = None
    reaction: str | None = None  # None is whichever Skill has the best odds.
    trades_blows: bool = False  # On a mixed attack.

    # Waiting for the hero's next roll, or the next that the Scar applies to.
    inspired: bool = False
    foresight: bool = False
    ruled_danger: int = 0
    invoking: int | None = None
    called_scars: list[int] = field(default_factory=list)  # Invoked aloud by the referee.
    flares: list[int] = field(default_factory=list)  # Secret. Invoked by the bot.

    fading: bool = False  # Dying since before this round, so a Dying roll ends it.
    exerted: bool = False
    dead: bool = False
    injuries_taken: int = 0
    damage_dealt: int = 0

    @property
    def out_for_good(self) -> bool:
        return self.dead

    @property
    def new_scars(self) -> range:
        brought = self.character.health.scars if self.character.health else []
        return range(len(brought), len(self.health.scars))

    @property
    def lying_still(self) -> bool:
        return self.fading and self.action is not None and self.action.deed is Deed.STILL

    def require_alive(self) -> None:
        if self.dead:
            raise Refusal(f"{self.name} has died, and takes no more part in this expedition.")


class Monster(Model):
    id: str
    kind: str
    name: str
    strength: int
    target: str = ""
    spent: bool = False  # It is stopped, or its attack is settled, for this round.
    charmed: bool = False


class Fight(Model):
    monsters: list[Monster]
    surprised: Surprised = Surprised.NOBODY
    rounds: int = 0
    won: bool | None = None

    @property
    def standing(self) -> list[Monster]:
        return [monster for monster in self.monsters if monster.strength]

    @property
    def free_round(self) -> bool:
        return self.surprised is Surprised.MONSTERS and self.rounds == 1

    def attackers(self, hero: Hero) -> list[Monster]:
        return [each for each in self.standing if each.target == hero.id and not each.spent]


class Check(Model):
    """A hero's roll, and what went into it. One that was settled outright has no dice."""

    round: int
    seat: str
    skill: str
    against: str
    key: str | None
    dice: list[int]
    parts: dict[str, int]
    difficulty: int
    danger: dict[str, int]
    outcome: Outcome

    @property
    def total(self) -> int:
        return sum(self.dice) + sum(self.parts.values())


@dataclass(slots=True, kw_only=True)
class Expedition(State[Hero]):
    seats: dict[str, Hero]
    refereed: bool  # By a person.
    phase: Phase = Phase.MUSTER
    fights: list[Fight] = field(default_factory=list)
    next_monsters: list[str] = field(default_factory=list)
    next_surprised: Surprised | None = None
    checks: list[Check] = field(default_factory=list)
    news: list[str] = field(default_factory=list)  # Unlike `recent`, it holds a whole round.

    @property
    def fight(self) -> Fight:
        return self.fights[-1]

    @property
    def fighting(self) -> bool:
        return self.phase is Phase.DECLARATION

    @property
    def living(self) -> list[Hero]:
        return [hero for hero in self.seats.values() if not hero.dead]

    @property
    def dying(self) -> list[Hero]:
        return [hero for hero in self.living if hero.health.dying]

    @property
    def pleading(self) -> list[Hero]:
        return [hero for hero in self.living if hero.action and hero.action.deed is Deed.PLEA]

    @property
    def fights_won(self) -> int:
        return sum(fight.won is True for fight in self.fights)

    @property
    def lost(self) -> bool:
        return not self.living or any(fight.won is False for fight in self.fights)

    def threats(self, tables: Tables) -> list[int]:
        return tables.rules.threat[len(self.seats) - 1]

    def has_fight_to_come(self, tables: Tables) -> bool:
        return not self.lost and len(self.fights) < len(self.threats(tables))

    def require_fight(self) -> None:
        if not self.fighting:
            raise Refusal("There is no fight just now. The board shows what is awaited.")


Skirmish = Play[Expedition, Tables]


def tell(play: Skirmish, line: str, details: Iterable[str] = ()) -> None:
    play.log(line, details)
    play.state.news.append(line)
