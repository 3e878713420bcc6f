"""One person's action, and the transaction that it runs in."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Concatenate, NamedTuple, ParamSpec, Protocol, TypeVar, cast

from quidbot.core.errors import Forbidden, Refusal
from quidbot.core.text import command
from quidbot.core.view import View
from quidbot.db.database import Database, Transaction
from quidbot.features.common import servers

P = ParamSpec("P")
T = TypeVar("T")

Answers = Mapping[str, str] | None  # A form's blanks, once it has been sent.

MOST_IN_FLIGHT = 50  # One person's actions waiting at once. A quick thumb manages two or three.


class Sight(Protocol):
    """What Discord lets an actor see. It may have to ask about a channel, as after archiving."""

    unsure: set[int]  # Channels that it has had to call unseen for want of asking.

    def can_see(self, channel: int) -> bool: ...

    def is_public(self, channel: int, beside: int) -> bool: ...

    def is_gone(self, channel: int) -> bool: ...

    async def look_up(self) -> None: ...


class _Unsure(Exception):
    """Takes an action back, to be done again once its channels have been looked up."""


@dataclass(frozen=True)
class Actor:
    """Who is acting, and where. With no `user`, it is the bot itself."""

    server: int
    channel: int = 0
    user: int | None = None
    name: str = ""
    user_name: str = ""  # The account's own, which unlike a nickname nobody else can take.
    manager: bool = False  # Has Manage Server.
    roles: frozenset[int] = frozenset()
    request_id: int | None = None  # A repeated one changes nothing.
    can_speak: bool = True  # May write in this channel.
    alone: bool = False  # At a terminal, where nobody else is watching.
    sight: Sight | None = field(default=None, compare=False)  # None away from Discord.

    def can_see(self, channel: int) -> bool:
        """A deleted channel is seen by no person. The bot itself may read anything."""
        if self.user is None or channel == self.channel:
            return True
        return bool(self.sight and self.sight.can_see(channel))

    def is_gone(self, channel: int) -> bool:
        """Whether Discord says that it has been deleted."""
        return channel != self.channel and bool(self.sight and self.sight.is_gone(channel))

    def is_public(self, channel: int, beside: int = 0) -> bool:
        """Whether all who can read the channel `beside`, or else the whole server, can read it."""
        return channel == beside or bool(self.sight and self.sight.is_public(channel, beside))


@dataclass(frozen=True)
class Person:
    """An account that a command names."""

    id: int
    bot: bool = False

    def human(self) -> int:
        if self.bot:
            raise Refusal("That is a bot. Choose a person.")
        return self.id


@dataclass
class Request:
    tx: Transaction
    actor: Actor
    now: float
    answers: Answers = None
    message_content: bool = False  # The bot can read what people type in channels.
    contact: str = ""  # How to reach whoever hosts the bot.
    changed: dict[int, float | None] = field(default_factory=dict)  # Matches, and when each wakes.
    new_steps: set[int] = field(default_factory=set)  # Those of them that have moved on.
    alarms: list[float] = field(default_factory=list)  # The times of those that it has set.
    has_notices: bool = False
    match: int | None = None  # The one that it last loaded, for the log.

    @property
    def user(self) -> int:
        assert self.actor.user is not None
        return self.actor.user

    async def is_staff(self) -> bool:
        if self.actor.manager or not self.actor.roles:
            return self.actor.manager
        return (await servers.settings(self.tx)).referee_role in self.actor.roles

    async def require_staff(self, doing: str) -> None:
        if not await self.is_staff():
            raise Forbidden(
                f"Only staff can {doing}: someone with Manage Server, or with the referee role "
                f"chosen in {command('setup')}. Ask one of them."
            )

    def require_manager(self, doing: str) -> None:
        if not self.actor.manager:
            raise Forbidden(f"Only someone with Manage Server can {doing}. Ask one of them.")


@dataclass(kw_only=True)
class Continued(View):
    """An answer whose work goes on after the commit, in transactions of its own."""

    then: Callable[["Service"], Awaitable[View]]


def in_a_thread(finish: Callable[[], View]) -> View:
    """An answer whose slow part is done once the database is free for others."""
    return Continued(then=lambda _: asyncio.to_thread(finish))


Action = Callable[Concatenate[Request, P], Awaitable[T]]


class Shards(NamedTuple):
    """The servers that are this process's to look after, by Discord's own rule."""

    total: int = 1
    ids: tuple[int, ...] = (0,)

    @property
    def sql(self) -> str:
        return f"(server >> 22) % {self.total:d} IN ({', '.join(f'{n:d}' for n in self.ids)})"


@dataclass
class Service:
    """Runs actions. Each is a function whose first argument is a `Request`."""

    database: Database
    now: Callable[[], float]
    on_commit: Callable[[Request], None] = lambda _: None
    message_content: bool = False
    contact: str = ""
    shards: Shards = field(default_factory=Shards)
    _in_flight: Counter[int | None] = field(default_factory=Counter)

    async def do(
        self, actor: Actor, action: Action[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """All of the action is saved before anyone hears of it, or none of it is."""
        with self._admitted(actor.user):
            while True:
                try:
                    answer = await self._commit(actor, lambda r: action(r, *args, **kwargs))
                    break
                except (_Unsure, Refusal):
                    if not (actor.sight and actor.sight.unsure):
                        raise
                    await actor.sight.look_up()
        if isinstance(answer, Continued):
            return cast(T, await answer.then(self))
        return answer

    async def _commit(self, actor: Actor, action: Callable[[Request], Awaitable[T]]) -> T:
        async with self.database.transaction(actor.server) as tx:
            request = Request(tx, actor, self.now(), None, self.message_content, self.contact)
            try:
                answer = await action(request)
            except Exception as error:
                if request.match:
                    error.add_note(f"match {request.match}")
                raise
            if actor.sight and actor.sight.unsure:
                raise _Unsure
        self.on_commit(request)
        if (request.match or request.changed) and isinstance(answer, View):
            answer.about_a_match = True
        return answer

    @contextmanager
    def _admitted(self, user: int | None) -> Iterator[None]:
        """Actions queue for the database, so nobody may fill the queue."""
        if user is not None and self._in_flight[user] >= MOST_IN_FLIGHT:
            raise Refusal(
                f"I am still working on {MOST_IN_FLIGHT} things that you asked for, so this one "
                "was not done. Wait for those answers, and then try again."
            )
        self._in_flight[user] += 1
        try:
            yield
        finally:
            self._in_flight[user] -= 1
            if not self._in_flight[user]:
                del self._in_flight[user]
