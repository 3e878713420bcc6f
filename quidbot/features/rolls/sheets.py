"""Everyone who can roll here: the server's characters, and the visitors in this channel's match."""

from contextlib import suppress
from typing import NamedTuple, Self

from quidbot.core.errors import Refusal, Unknown
from quidbot.core.lineup import Character
from quidbot.core.text import code, counted
from quidbot.core.words import find
from quidbot.features.common.request import Request
from quidbot.features.match.current import Match
from quidbot.features.match.store import matches
from quidbot.features.rosters import finding
from quidbot.features.rosters.store import rosters
from quidbot.features.rosters.store.rosters import Label

_HOW_TO_NAME = f"Put a name first, as in {code('Ann=Chaser')}, or roll a number of dice."


class Cast(NamedTuple):
    user: int
    stored: list[Label]
    visitors: list[Character]  # Built-in teams, and the terminal's roster, are never stored.
    mine: list[Character]  # The visitors whose seats the user holds.

    @classmethod
    async def here(cls, request: Request) -> Self:
        cast = cls(request.user, await rosters.labels(request.tx), [], [])
        if row := await matches.in_channel(request.tx, request.actor.channel):
            match = await Match.load(request, row)
            for seat in match.state.seats.values():
                if seat.character.id is None:
                    cast.visitors.append(seat.character)
                    if match.holders.get(seat.id) == request.user:
                        cast.mine.append(seat.character)
        return cast

    def named(self, name: str | None, how_to_name: str = _HOW_TO_NAME) -> Label | Character:
        """Stored characters come first, so a practice match changes nobody's usual roll."""
        if not name:
            return self._own(how_to_name)
        if not self.visitors:
            return finding.among(self.stored, name)
        with suppress(Unknown):
            return finding.among(self.stored, name)
        known: list[Label | Character] = [*(s for s in self.stored if s.approved), *self.visitors]
        return find(name, known, "character", lambda each: each.name)

    def _own(self, how_to_name: str) -> Label | Character:
        if not self.visitors:
            return finding.own(self.stored, self.user, how_to_name)
        with suppress(Unknown):
            return finding.own(self.stored, self.user, how_to_name)
        if len(self.mine) != 1:
            played = counted(len(self.mine), "character") if self.mine else "nobody"
            raise Refusal(f"You play {played} here. {how_to_name}")
        return self.mine[0]
