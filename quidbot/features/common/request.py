"""One person's action, and the transaction that it runs in."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Concatenate, ParamSpec, TypeVar, cast

from quidbot.core.errors import Forbidden, Refusal
from quidbot.core.text import command
from quidbot.core.view import View
from quidbot.db.database import Database, Transaction
from quidbot.features.common import servers

P = ParamSpec("P")
T = TypeVar("T")

Answers = Mapping[str, str] | None  # A form's blanks, once it has been sent.

MOST_IN_FLIGHT = 50  # One person's actions waiting at once. A quick thumb manages two or three.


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
    changed: dict[int, float | None] = field(default_factory=dict)  # Matches, and when each wakes.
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
class Unfinished(View):
    """An answer whose slow part is done in a thread, once the database is free for others."""

    finish: Callable[[], View]


Action = Callable[Concatenate[Request, P], Awaitable[T]]
Listener = Callable[[int, int, float | None], None]


class Service:
    """Runs actions. Each is a function whose first argument is a `Request`."""

    def __init__(
        self, database: Database, now: Callable[[], float], on_change: Listener = lambda *_: None
    ) -> None:
        self.database = database
        self.now = now
        self._on_change = on_change  # Hears the server, match and wake time after each commit.
        self._in_flight = Counter[int | None]()

    async def do(
        self, actor: Actor, action: Action[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """All of the action is saved before anyone hears of it, or none of it is."""
        with self._admitted(actor.user):
            async with self.database.transaction(actor.server) as tx:
                request = Request(tx, actor, self.now())
                try:
                    answer = await action(request, *args, **kwargs)
                except Exception as error:
                    if request.match and not isinstance(error, Refusal):
                        error.add_note(f"match {request.match}")
                    raise
        for match, wake_at in request.changed.items():
            self._on_change(actor.server, match, wake_at)
        if isinstance(answer, Unfinished):
            return cast(T, await asyncio.to_thread(answer.finish))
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
