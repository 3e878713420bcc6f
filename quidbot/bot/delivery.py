"""One trip to a match's channel: its new posts, and then its board.

A trip can be cut short between any call and the saving of its result. So the match stays marked
as behind until the very end, and the next trip first reads the channel to learn what got through.
"""

import logging
from dataclasses import dataclass, field

import discord

from quidbot.bot import errors
from quidbot.bot.channel import Channel
from quidbot.bot.messages import Message, as_one, as_text, compose, wording
from quidbot.bot.watching import Watch
from quidbot.features.common.request import Actor, Service
from quidbot.features.match import outbox
from quidbot.features.match.addresses import MATCH
from quidbot.features.match.outbox import Delivery

log = logging.getLogger(__name__)

_NO_POST = "Discord refused a post here. It is in `/match record`."
_NO_BOARD = "Discord refused this board. Play on with `/panel`."


@dataclass
class Courier:
    service: Service
    channel: Channel
    watch: Watch
    delivery: Delivery
    unsure: bool  # The last trip may have been cut short.
    _arrived: list[discord.Message] = field(default_factory=list)  # Sent then, but never saved.

    def __post_init__(self) -> None:
        self._row = self.delivery.row
        self._board = self._row.board.model_copy(deep=True)
        self._at_foot = self.watch.at_foot and self.watch.board == self._board.message

    async def deliver(self) -> None:
        if self.unsure:
            await self._survey()
        for entry, views in self.delivery.posts.items():
            for part, message in enumerate(await compose(views, self.channel.allowed)):
                await self._post(message, entry, part)
            self._board.summoned = True
            await self._save(entry)
        await self._show_board()
        for channel, old in self._board.litter:
            await self.channel.delete(channel, old)
        self._board.litter, self._board.summoned = [], False
        await self._save(self._row.head)

    async def _survey(self) -> None:
        board = self._board
        for message in await self.channel.own_posts(board.newest):
            if self._is_board(message):
                if message.id != board.message:
                    self._discard(message.id)
                    board.summoned, self._at_foot = True, False
            elif message.id > board.newest or message.id == board.message:
                self._arrived.append(message)
                if message.id == board.message:
                    board.message, self._at_foot = None, False

    def _is_board(self, message: discord.Message) -> bool:
        items = [item for row in message.components for item in getattr(row, "children", [])]
        return any(str(item.custom_id).startswith(f"{MATCH}:{self._row.id}:") for item in items)

    async def _post(self, message: Message, *name: int) -> None:
        """Each version is plainer than the last, so that one bad post cannot block the rest."""
        for level, version in enumerate(([message], as_text(message), [Message(_NO_POST)])):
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
        board, step = self._board, self.delivery.step
        overtaken = step != board.step and not self._at_foot
        move, board.step = board.summoned or self.watch.buried or overtaken, step
        full = as_one(await compose([self.delivery.board], self.channel.allowed))
        for version in (full, as_one(as_text(full))):
            try:
                return await self._place(version, move)
            except (discord.HTTPException, ValueError) as error:
                self._pass_over(error, version)
        return await self._place(Message(_NO_BOARD, rows=full.rows[-1:]), move)

    async def _place(self, message: Message, move: bool) -> None:
        if not move and await self._edit(message):
            return
        if not self._board.summoned and self._row.posted == self._row.head:
            self._board.summoned = True  # Nothing else would mark the match as behind.
            await self._save(self._row.head)
        await self._send_board(message)
        # Discord may have answered with the last trip's board, stale or deleted by now.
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
