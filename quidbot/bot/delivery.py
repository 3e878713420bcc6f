"""One trip to a match's channel: its new posts, and then its board.

A trip can be cut short between any call and the saving of its result. So the match stays marked
as behind until the very end, and the next trip first reads the channel to learn what got through.
"""

import logging
from dataclasses import dataclass, field, replace

import discord

from quidbot.bot import errors
from quidbot.bot.channel import Channel
from quidbot.bot.mentions import Names
from quidbot.bot.messages import Message, as_one, as_text, board_of, compose, wording
from quidbot.core.view import View
from quidbot.features.common.durations import MINUTE
from quidbot.features.common.request import Actor, Service
from quidbot.features.match import outbox, posts
from quidbot.features.match.outbox import Delivery

log = logging.getLogger(__name__)

BURIED_BY = 12  # Messages below the board that bring it back at once.
SCREENFUL, LINE = 24, 40  # Lines of a phone's screen, and characters in each.
RETURNS_EVERY = 2 * MINUTE  # At most, within one step, for a screenful of talk.
_NO_POST = "Discord refused a post here. It is in `/match record`."
_NO_BOARD = "Discord refused this board. Play on with `/panel`."

MatchKey = tuple[int, int]  # Its server and number.


@dataclass(slots=True)
class Watch:
    """What has happened in an open match's channel since its board was posted."""

    key: MatchKey
    board: int | None = None
    newest: int | None = None  # The channel's last public message, when that is known.
    messages: int = 0
    lines: int = 0
    may_return_at: float = 0

    @property
    def at_foot(self) -> bool:
        return bool(self.board and self.newest and self.newest <= self.board)

    def returns_in(self, now: float) -> float | None:
        """Seconds until the board is owed at the foot. None while it is still in sight."""
        if self.messages >= BURIED_BY:
            return 0
        return max(self.may_return_at - now, 0) if self.lines >= SCREENFUL else None

    def follow(self, board: int) -> None:
        self.board, self.newest = board, max(self.newest or 0, board)
        self.messages = self.lines = 0

    def catch_up(self, newest: int | None) -> None:
        """Talk that the bot missed may have buried the board, which then returns at next news."""
        if (newest or 0) > (self.newest or self.board or 0):
            self.lines = SCREENFUL
        self.newest = newest

    def notice(self, message: discord.Message) -> None:
        if message.flags.ephemeral or message.id <= (self.board or 0):
            return
        self.newest = max(self.newest or 0, message.id)
        self.messages += 1
        self.lines += 2 + len(" ".join(wording(message))) // LINE + message.content.count("\n")
        self.lines += SCREENFUL // 2 * bool(message.attachments or message.embeds)


@dataclass
class Trip:
    service: Service
    names: Names
    channel: Channel
    watch: Watch
    delivery: Delivery
    unsure: bool  # The last trip may have been cut short.
    _arrived: list[discord.Message] = field(default_factory=list)  # Sent then, but never saved.

    def __post_init__(self) -> None:
        self._row = self.delivery.row
        self._board = self._row.board.model_copy(deep=True)
        self._at_foot = self.watch.at_foot and self.watch.board == self._board.message

    async def make(self) -> None:
        if self.unsure:
            await self._survey()
        for entry, views in self.delivery.posts.items():
            await self._tell(entry, views)
            self._board.summoned = True
            await self._save(entry)
        await self._show_board()
        for channel, old in self._board.litter:
            await self.channel.delete(channel, old)
        self._board.litter, self._board.summoned = [], False
        await self._save(self._row.head)

    async def _tell(self, entry: int, views: list[View]) -> None:
        """A result has a message to itself, which a later correction strikes out."""
        board, is_result = self._board, entry in self.delivery.results
        if is_result and board.full_time:
            await self.channel.edit(board.full_time, as_one(await self._compose([posts.REPLACED])))
            board.full_time = None
        result = views[-1:] if is_result and views[-1].title.startswith("Full time") else []
        messages = await self._compose(views[: len(views) - len(result)])
        for part, message in enumerate(messages + await self._compose(result)):
            await self._post(message, entry, part)
        if result:
            board.full_time = board.newest

    async def _compose(self, views: list[View]) -> list[Message]:
        named = [await self.names.added_to(view, self.watch.key[0]) for view in views]
        return await compose(named, self.channel.allowed)

    async def _survey(self) -> None:
        board = self._board
        for message in await self.channel.own_posts(board.newest):
            if board_of(message) == self._row.id:
                if message.id != board.message:
                    self._discard(message.id)
                    board.summoned, self._at_foot = True, False
            elif message.id > board.newest or message.id == board.message:
                if message.id == board.message and not message.flags.components_v2:
                    continue  # A board from before boards were marked.
                self._arrived.append(message)
                if message.id == board.message:
                    board.message, self._at_foot = None, False

    async def _post(self, message: Message, *name: int) -> None:
        """Each version is plainer than the last, so that one bad post cannot block the rest."""
        for level, version in enumerate(([message], as_text(message), [Message.saying(_NO_POST)])):
            try:
                for part, each in enumerate(version):
                    await self._post_once(each, *name, level, part)
                return
            except (discord.HTTPException, ValueError) as error:
                self._pass_over(error, version[0])

    async def _post_once(self, message: Message, *name: int) -> None:
        board = self._board
        if twin := next((m for m in self._arrived if wording(m) == wording(message)), None):
            self._arrived.remove(twin)
            posted = twin.id
        elif self._at_foot and board.message and not message.pings and await self._edit(message):
            # A board at the foot becomes the post, which saves the channel a message.
            posted, board.message = board.message, None
        else:
            posted = await self.channel.send(message, *name)
        board.newest, self._at_foot = max(board.newest, posted), False
        self._arrived = [each for each in self._arrived if each.id > posted]

    async def _show_board(self) -> None:
        board, watch, now = self._board, self.watch, self.service.now()
        opened, buried = self.delivery.step != board.step, watch.returns_in(now) == 0
        move = board.summoned or buried or (opened and not self._at_foot)
        board.step = self.delivery.step
        if opened or buried:
            watch.may_return_at = 0 if opened else now + RETURNS_EVERY
        full = as_one(await self._compose([self.delivery.board]), self._row.id)
        for plainer in (False, True):
            version = as_one(as_text(full), self._row.id) if plainer else full
            try:
                return await self._place(version, move)
            except (discord.HTTPException, ValueError) as error:
                self._pass_over(error, version)
        last_resort = Message.saying(_NO_BOARD, full.sections[0].rows[-1:])
        return await self._place(replace(last_resort, board_of=self._row.id), move)

    async def _place(self, message: Message, move: bool) -> None:
        if not move and await self._edit(message):
            return
        if not self._board.summoned and self._row.posted == self._row.head:
            self._board.summoned = True  # Nothing else would mark the match as behind.
            await self._save(self._row.head)
        await self._send_board(message)
        # Discord may have answered with the last trip's board, which is stale by now.
        if self.unsure and not await self._edit(message):
            await self._send_board(message)

    async def _send_board(self, message: Message) -> None:
        board = self._board
        sent = await self.channel.send(message, "board", board.sent, max(board.litter, default=0))
        self.watch.follow(sent)
        if board.message:
            self._discard(board.message)
        board.message, board.newest, board.sent = sent, max(board.newest, sent), board.sent + 1

    async def _edit(self, message: Message) -> bool:
        board = self._board.message
        return board is not None and await self.channel.edit(board, message)

    def _discard(self, message: int) -> None:
        self._board.litter = sorted({*self._board.litter, (self._row.channel, message)})

    def _pass_over(self, error: Exception, message: Message) -> None:
        if not self.channel.rejects(error, message):
            raise error
        why = errors.describe(error)
        log.warning("server %s match %s: a message was refused: %s", *self.watch.key, why)

    async def _save(self, entry: int) -> None:
        (server, match), board = self.watch.key, self._board.model_copy()
        await self.service.do(
            Actor(server), outbox.delivered, match, entry, board, self._row.channel
        )
