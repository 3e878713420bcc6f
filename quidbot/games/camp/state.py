"""A camp: who is there, the events so far, and those to come."""

from dataclasses import dataclass, field

from quidbot.core.game import Play
from quidbot.core.state import State
from quidbot.games.camp.events import AnyEvent
from quidbot.games.camp.events.base import Event
from quidbot.games.camp.events.rolls import Camper, Sheets
from quidbot.games.camp.tables import EventName, Tables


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

    def sheets(self, tables: Tables) -> Sheets:
        return Sheets(self.seats, tables)


Camping = Play[Camp, Tables]
