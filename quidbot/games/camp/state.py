"""A camp: who is there, the events so far, and those to come."""

from dataclasses import dataclass, field

from quidbot.core.game import Play
from quidbot.core.state import Control, State
from quidbot.games.camp.events import AnyEvent
from quidbot.games.camp.events.base import Event
from quidbot.games.camp.events.rolls import Camper, Sheets
from quidbot.games.camp.tables import EventName, Tables

_NEWS_LINES = 12


@dataclass(slots=True, kw_only=True)
class Camp(State[Camper]):
    seats: dict[str, Camper]
    to_come: list[EventName]
    taster: bool = False  # A few of the events to come are drawn at the whistle.
    events: list[AnyEvent] = field(default_factory=list)
    news: list[list[str]] = field(default_factory=list)  # For the board: the lines of each round.

    @property
    def event(self) -> Event:
        return self.events[-1]

    @property
    def length(self) -> int:
        return len(self.events) + len(self.to_come)

    def stage(self, tables: Tables) -> str:
        return "Tie-break" if self.event.ties else self.event.stage(self.sheets(tables))

    def asked(self) -> list[str]:
        return self.event.asked() if self.events and not self.ending else []

    def people_asked(self) -> list[Camper]:
        return [self.seats[s] for s in self.asked() if self.seats[s].control is Control.PERSON]

    @property
    def new_to_someone(self) -> bool:
        """Whether a person who is asked has yet to roll in this event."""
        rolled = {throw.seat for throw in self.event.throws}
        return any(camper.id not in rolled for camper in self.people_asked())

    def latest_news(self) -> list[list[str]]:
        """The last round, and as many whole ones before it as fit on a phone."""
        rounds = list(self.news)
        while len(rounds) > 1 and sum(map(len, rounds)) > _NEWS_LINES:
            rounds.pop(0)
        return rounds

    def sheets(self, tables: Tables) -> Sheets:
        return Sheets(self.seats, tables)


Camping = Play[Camp, Tables]
