"""Keeping within Discord's limit on calls, which discord.py learns of only by breaking it."""

import asyncio
from collections.abc import Hashable


class Pacer:
    """Spaces calls evenly. A few senders, each making one at a time, are counted but never wait."""

    def __init__(self, per_second: float, a_few: int) -> None:
        self._gap, self._a_few = 1 / per_second, a_few
        self._free_at = 0.0
        self._last_calls: dict[Hashable, float] = {}

    def book(self, sender: Hashable, now: float) -> float:
        """When this sender may make one call."""
        self._last_calls = {who: at for who, at in self._last_calls.items() if at > now - 1}
        self._last_calls[sender] = now
        booked = max(self._free_at, now)
        if not self._is_crowded:
            self._free_at = min(booked + self._gap, now + 1)
            return now
        self._free_at, self._last_calls[sender] = booked + self._gap, booked
        return booked

    async def wait(self, sender: Hashable) -> None:
        now = asyncio.get_running_loop().time()
        await asyncio.sleep(self.book(sender, now) - now)

    async def has_room(self) -> None:
        """Wait for the calls that are booked. Until then, what goes next is best left open."""
        if self._is_crowded:
            await asyncio.sleep(self._free_at - self._gap - asyncio.get_running_loop().time())

    @property
    def _is_crowded(self) -> bool:
        return len(self._last_calls) > self._a_few
