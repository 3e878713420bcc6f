"""Stichstock: one guardian, one dragon bladder, and everyone else with a sharp broom."""

from math import prod
from typing import Literal

from pydantic import Field

from quidbot.core.text import signed
from quidbot.games.camp.events.base import Event, Merit, ScoreLine
from quidbot.games.camp.events.rolls import Approach, Attempt, Bar, Call, Round, Sheets, odds

_NO_THRUST = -99


class Stichstock(Event):
    name: Literal["stichstock"] = "stichstock"
    closest: dict[str, int] = Field(default_factory=dict)  # Each flier's widest margin.
    tangled: list[str] = Field(default_factory=list)  # They miss the open round.
    pierced: bool = False

    @property
    def guardian(self) -> str:
        return self.lots[0]

    @property
    def fliers(self) -> list[str]:
        return [seat for seat in self.asked() if seat != self.guardian]

    def start(self, round: Round) -> None:
        round.say("guardian", self.guardian)

    def asked(self) -> list[str]:
        return self.field if self.ties else [seat for seat in self.lots if seat not in self.tangled]

    def targets(self, seat: str) -> list[str]:
        return self.fliers if seat == self.guardian else [""]

    def attempt(self, sheets: Sheets, seat: str, target: str) -> Attempt:
        if seat != self.guardian:
            return self._thrust(sheets, seat)
        hex = sheets.pool(seat, "mind", "reaction").plus("wand", sheets.tables.stichstock.hex_dice)
        return Attempt(seat, hex, target, sheets.pool(target, "broomflying"))

    def _thrust(self, sheets: Sheets, seat: str, *, backfired: bool = False) -> Attempt:
        rules = sheets.tables.stichstock
        guard = sheets.pool(self.guardian, "keeper")
        guard = guard.plus("fliers", rules.guard_dice[len(self.lots) - 2])
        guard = guard.plus("backfire", rules.backfire_dice * backfired)
        flight = sheets.pool(seat, "broomflying")
        return Attempt(seat, flight, self.guardian, guard, Bar(needs=rules.pierce))

    def resolve(self, round: Round) -> None:
        fliers, backfired = self.fliers, False
        if not self.ties:
            target = round.calls[self.guardian].target
            _, hexed, backfired = round.roll(self.attempt(round, self.guardian, target))
            cue = "hex" if hexed else "backfire" if backfired else "no_hex"
            round.tell(cue, self.guardian, target)
            fliers = [seat for seat in fliers if not (hexed and seat == target)]
        self.tangled = []
        for seat in fliers:
            self._fly(round, seat, backfired)
        if len(self.tangled) == len(self.lots) - 1:
            # With every flier in the rope, the next round has nobody to ask.
            self.tangled = []
            self.played += 1
        if not self.pierced and self.played + 1 >= round.tables.stichstock.rounds:
            round.say("held", self.guardian)

    def _fly(self, round: Round, seat: str, backfired: bool) -> None:
        margin, made, mishap = round.roll(self._thrust(round, seat, backfired=backfired))
        earlier = _NO_THRUST if self.ties else self.closest.get(seat, _NO_THRUST)
        self.closest[seat] = max(earlier, margin if made else min(margin, self._short(round)))
        self.pierced |= made
        if mishap:
            self.tangled.append(seat)
        round.tell("pierce" if made else "mishap" if mishap else "miss", seat, self.guardian)

    def _short(self, sheets: Sheets) -> int:
        return sheets.tables.stichstock.pierce - 1

    def done(self, sheets: Sheets) -> bool:
        return self.pierced or self.played >= sheets.tables.stichstock.rounds

    def merit(self, seat: str) -> Merit:
        if seat == self.guardian:
            return (-1 if self.pierced else 1,)
        return 0, self.closest.get(seat, _NO_THRUST)

    def stage(self, sheets: Sheets) -> str:
        return f"Round {self.played + 1} of {sheets.tables.stichstock.rounds}"

    def score_lines(self, sheets: Sheets) -> list[ScoreLine]:
        rules = sheets.tables.stichstock
        held = min(self.played - self.pierced - len(self.ties), rules.rounds)
        figure = "beaten" if self.pierced else f"held {held}"
        guardian = ScoreLine(self.guardian, figure, held, rules.rounds, "Guardian", self.pierced)
        fliers = [seat for seat in self.ranked() if seat != self.guardian]
        group = f"Fliers: {signed(rules.pierce)} pierces"
        return [guardian, *(ScoreLine(seat, self._figure(seat), group=group) for seat in fliers)]

    def _figure(self, seat: str) -> str:
        if seat in self.tangled and not (self.podium or self.ties):
            return "tangled"
        return f"best {signed(self.closest[seat])}" if seat in self.closest else "circling"

    def aim(self, sheets: Sheets, seat: str, target: str) -> str:
        return f"hex {sheets.name(target)}" if target else "pierce the bladder"

    def prospect(self, sheets: Sheets, seat: str, call: Call) -> float:
        made, mishap = self.forecast(sheets, seat, call)
        if seat == self.guardian:
            rest = [each for each in self.fliers if each != call.target]
            return (
                made * self._holds(sheets, rest)
                + mishap * self._holds(sheets, self.fliers, backfired=True)
                + (1 - made - mishap) * self._holds(sheets, self.fliers)
            )
        if self.ties or self.played + 1 >= sheets.tables.stichstock.rounds:
            return made
        threat = self._threat(sheets, seat)
        next_round = threat * (1 - threat) ** (len(self.fliers) - 1)
        return made + (1 - made - mishap) * next_round

    def _holds(self, sheets: Sheets, fliers: list[str], *, backfired: bool = False) -> float:
        return prod(1 - self._threat(sheets, seat, backfired=backfired) for seat in fliers)

    def _threat(self, sheets: Sheets, seat: str, *, backfired: bool = False) -> float:
        thrust = self._thrust(sheets, seat, backfired=backfired)
        return odds(sheets.chances(thrust, Approach.DARING)).made
