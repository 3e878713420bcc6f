"""Injury, Dying, healing and Scars. Every rule here changes a `Health` in place.

A game gets the table by giving its own tables a field `injuries: Injuries`. Quidditch needs only
`health_of`, `Injuries.knock` or `inflict`, `penalty` and `Grit`; between matches come
`Injuries.rest` and `heal_fully`.
"""

from collections.abc import Callable
from typing import Annotated, NamedTuple

from pydantic import Field

from quidbot.core.errors import Refusal
from quidbot.core.game import AnyPlay
from quidbot.core.health import LONGEST_SCAR, Health, Injury, Scar, Severity
from quidbot.core.lineup import Character
from quidbot.core.model import Model, Name, Table
from quidbot.core.text import clean, listed
from quidbot.core.words import find

D6 = 6
Face = Annotated[int, Field(ge=0, le=D6)]


class Wound(NamedTuple):
    """An Injury as it was when dealt."""

    injury: Injury
    second: bool = False  # Its location was already hurt, which made it Grievous.
    scar: Scar | None = None  # Left where nobody dies, once the player has been treated.

    @property
    def carried_off(self) -> bool:
        return self.scar is not None

    def shown(self) -> str:
        """A phrase such as "a Minor torso Injury"."""
        text = f"a {self.injury.shown()}" + (" (the second there)" if self.second else "")
        return text + (", treated to Severe and leaving a Scar" if self.scar else "")


class Blow(NamedTuple):
    """What came of some damage."""

    strength: int  # What is left.
    test: list[int]  # The Strength test's dice; none when there was no damage.
    wound: Wound | None

    @property
    def carried_off(self) -> bool:
        return self.wound is not None and self.wound.carried_off

    def shown(self) -> str:
        """A phrase such as "Strength 5, test 3+3: a Minor torso Injury"."""
        test = f", test {'+'.join(map(str, self.test))}" if self.test else ""
        outcome = self.wound.shown() if self.wound else "no Injury"
        return f"Strength {self.strength}{test}: {outcome}"


class Location(Table):
    name: Name
    hampers: list[Name]


class DiesOn(Table):
    lying_still: Face
    after_exertion: Face


class InQuidditch(Table):
    fall_damage: Annotated[int, Field(ge=0, le=20)]
    deadly: Annotated[int, Field(ge=-10, le=0)]
    inspired: Annotated[int, Field(ge=0, le=10)]
    hours_to_town: Annotated[int, Field(ge=0, le=24 * 365)]


class Injuries(Table):
    strength: Annotated[int, Field(ge=1, le=20)]
    test_needs: Annotated[int, Field(ge=0, le=40)]
    locations: Annotated[list[Location], Field(min_length=D6, max_length=D6)]
    severities: Annotated[list[Severity], Field(min_length=D6, max_length=D6)]
    dies_on: DiesOn
    healing_difficulty: Annotated[int, Field(ge=2, le=15)]
    rest_restores: Annotated[int, Field(ge=0, le=20)]
    most_inspiration: Annotated[int, Field(ge=1, le=10)]
    quidditch: InQuidditch

    def strength_of(self, health: Health) -> int:
        return max(0, self.strength - health.damage)

    def drain(self, health: Health, amount: int) -> None:
        """Lower Strength with no test."""
        health.damage = min(self.strength, health.damage + amount)

    def damage(self, play: AnyPlay, seat: str, health: Health, amount: int) -> Blow:
        """Lower Strength, then test it. The character may be left Dying."""
        self.drain(health, amount)
        strength = self.strength_of(health)
        if not amount:
            return Blow(strength, [], None)
        test = play.roll(seat, "strength", 2, D6).dice
        passed = sum(test) + strength >= self.test_needs
        return Blow(strength, test, None if passed else self._injure(play, seat, health))

    def _injure(self, play: AnyPlay, seat: str, health: Health) -> Wound:
        location = play.draw(seat, "location", self.locations).name
        rolled = play.draw(seat, "severity", self.severities)
        elsewhere = [each for each in health.injuries if each.location != location]
        second = len(elsewhere) < len(health.injuries)
        injury = Injury(location=location, severity=Severity.GRIEVOUS if second else rolled)
        health.injuries = [*elsewhere, injury]
        return Wound(injury.model_copy(), second)

    def dies(self, play: AnyPlay, seat: str, *, exerted: bool) -> tuple[int, bool]:
        """One round's Dying roll: the die, and whether it is death."""
        die = play.die(seat, "dying", D6)
        return die, die <= (self.dies_on.after_exertion if exerted else self.dies_on.lying_still)

    def hampers(self, hurt: Injury | Scar, skill: str) -> bool:
        return any(at.name == hurt.location and skill in at.hampers for at in self.locations)

    def rest(self, health: Health, treat: Callable[[Injury], bool] | None = None) -> None:
        """`treat` is a healer's one try at each Severe Injury, made before Minor ones clear."""
        stabilise(health)
        for injury in health.injuries:
            if injury.severity is Severity.SEVERE and treat and treat(injury):
                injury.severity = Severity.MINOR
        health.injuries = [each for each in health.injuries if each.severity is not Severity.MINOR]
        health.damage = max(0, min(health.damage, self.strength) - self.rest_restores)

    def summary(self, health: Health) -> str:
        """One line for a board, without the Scars."""
        strength = f"Strength {self.strength_of(health)}/{self.strength}"
        return ", ".join([strength, *(injury.shown() for injury in health.injuries)])

    def sheet(self, health: Health) -> list[str]:
        """A line for Strength, and one for each Injury and Scar."""
        return [
            f"Strength {self.strength_of(health)} of {self.strength}",
            *(f"{each.shown()}: {_OUTLOOK[each.severity]}" for each in health.injuries),
            *(f"Scar {n}, {_told(scar)}" for n, scar in enumerate(health.scars, 1)),
        ]

    # Where nobody dies

    def knock(self, play: AnyPlay, seat: str, health: Health, amount: int | None = None) -> Blow:
        """Damage, by default a fall's. Whoever would be Dying is carried off and treated."""
        amount = self.quidditch.fall_damage if amount is None else amount
        blow = self.damage(play, seat, health, amount)
        return blow._replace(wound=_treated(blow.wound, health)) if blow.wound else blow

    def inflict(self, play: AnyPlay, seat: str, health: Health) -> Wound:
        """An Injury with no damage and no Strength test, treated as in `knock`."""
        return _treated(self._injure(play, seat, health), health)

    def penalty(self, health: Health | None) -> int:
        """What being hurt does to a flying roll. Several Injuries count once."""
        return self.quidditch.deadly if health and health.injuries else 0


class Grit(Model):
    """A character's Inspiration, and the Scars that they have invoked in this fight or match."""

    inspiration: int = 0
    invoked: list[int] = Field(default_factory=list)  # Places in `Health.scars`.

    def fresh_scars(self, health: Health) -> list[int]:
        return [n for n in range(len(health.scars)) if n not in self.invoked]

    def invoke(self, table: Injuries, scar: int) -> None:
        self.invoked.append(scar)
        self.inspiration = min(table.most_inspiration, self.inspiration + 1)

    def why_not_invoke(self, table: Injuries, health: Health) -> str | None:
        """What forbids invoking a Scar on a flying roll, to which every Scar applies."""
        if not health.scars:
            return "There is no Scar to invoke. One is left by surviving a Grievous Injury."
        if not self.fresh_scars(health):
            return "Each Scar can be invoked once a match, and none is left."
        if health.injuries:
            return "An Injury already hampers this roll. Invoke a Scar once it has cleared."
        if self.inspiration >= table.most_inspiration:
            return f"Nobody can hold more than {table.most_inspiration} Inspiration. Spend some."
        return None

    def invoke_in_flight(self, table: Injuries, health: Health) -> int:
        """Gain 1 Inspiration, for a later roll. Returns the change to this one."""
        if reason := self.why_not_invoke(table, health):
            raise Refusal(reason)
        self.invoke(table, self.fresh_scars(health)[0])
        return table.quidditch.deadly

    def spend(self, table: Injuries) -> int:
        """Spend 1 Inspiration. Returns what it adds to a flying roll."""
        if not self.inspiration:
            raise Refusal("There is no Inspiration to spend. Invoke a Scar to gain some.")
        self.inspiration -= 1
        return table.quidditch.inspired


def health_of(character: Character) -> Health:
    """A copy for a match to change."""
    return character.health.model_copy(deep=True) if character.health else Health()


def ease(health: Health) -> Scar | None:
    """A passed healing roll: the worst Injury eases a stage, with a Scar if it was Grievous."""
    injury = treatable(health)
    if injury.severity is Severity.SEVERE:
        injury.severity = Severity.MINOR
        return None
    injury.severity = Severity.SEVERE
    health.scars.append(Scar(location=injury.location))
    return health.scars[-1]


def treatable(health: Health) -> Injury:
    if health.worst is None:
        raise Refusal("There is no Injury to treat. Strength comes back with a Rest.")
    if health.worst.severity is Severity.MINOR:
        raise Refusal("Magic cannot remove a Minor Injury. It clears after the next Rest.")
    return health.worst


def stabilise(health: Health) -> Scar | None:
    """Treat a Dying character with no roll. Returns the last Scar that this leaves."""
    scar = None
    while health.dying:
        scar = ease(health)
    return scar


def heal_fully(health: Health) -> None:
    """What the rules call Town: everything is restored, and Scars stay."""
    stabilise(health)
    health.damage, health.injuries = 0, []


def find_scar(health: Health, typed: str) -> Scar:
    """A Scar by its number on the sheet or its location; with neither, the newest."""
    if not health.scars:
        raise Refusal("There is no Scar yet. One is left by surviving a Grievous Injury.")
    numbered = {str(n): scar for n, scar in enumerate(health.scars, 1)}
    if not typed or typed in numbered:
        return numbered.get(typed, health.scars[-1])
    located = {scar.location: scar for scar in health.scars}
    if typed.isdigit():
        raise Refusal(f"There is no Scar with that number. Choose {listed(numbered, 'or')}.")
    return located[find(typed, located, "scarred place")]


def describe_scar(scar: Scar, typed: str) -> None:
    description = clean(typed)
    if not description:
        raise Refusal("Say what the Scar looks like, as slight or as grim as you please.")
    if len(description) > LONGEST_SCAR:
        raise Refusal(
            f"A Scar's description holds {LONGEST_SCAR} characters, and that one has "
            f"{len(description)}. Shorten it a little."
        )
    scar.description = description


_OUTLOOK = {
    Severity.MINOR: "clears after the next Rest",
    Severity.SEVERE: "clears in Town",
    Severity.GRIEVOUS: "Dying until it is treated",
}


def _told(scar: Scar) -> str:
    return f"{scar.location}: {scar.description or 'not yet described'}"


def _treated(wound: Wound, health: Health) -> Wound:
    return wound._replace(scar=stabilise(health))
