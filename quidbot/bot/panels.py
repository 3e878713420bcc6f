"""Private answers about a match: one a person, and none left stale under the board.

A press on the board gets a new answer and the last is deleted. Editing the last would save a call,
but Discord does not say when someone has dismissed it, and the button would then seem dead.
"""

from collections import OrderedDict
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import discord

from quidbot.bot import errors
from quidbot.bot.mentions import Names
from quidbot.bot.messages import as_one, compose
from quidbot.core.errors import Refusal
from quidbot.features import presses
from quidbot.features.common.durations import MINUTE
from quidbot.features.common.request import Actor, Service

TOKEN_LASTS = 14 * MINUTE  # After 15, a private message is beyond the bot's reach.
_ORIGINAL: Any = "@original"


@dataclass(slots=True)
class Answer:
    """A private message, and the token by which it can be changed."""

    message: int
    token: str
    is_followup: bool = False
    again: str = ""  # The button that redraws it, and who would press it.
    actor: Actor | None = None


class Panels:
    def __init__(self, client: discord.Client, service: Service, names: Names) -> None:
        self._client = client
        self._service = service
        self._names = names
        self._shown: dict[int, dict[int, list[Answer]]] = {}  # By channel and person.
        self._since = OrderedDict[tuple[int, int], float]()

    def pressed_in(self, interaction: discord.Interaction) -> Answer | None:
        shown = self._shown.get(interaction.channel_id or 0, {}).get(interaction.user.id, [])
        source = interaction.message
        return next((each for each in shown if source and each.message == source.id), None)

    async def replace(self, interaction: discord.Interaction, answers: list[Answer]) -> None:
        """These are now that person's. A panel outlasts the refusal of one of its own buttons."""
        channel, user = interaction.channel_id or 0, interaction.user.id
        fresh = {each.message for each in answers}
        if (source := self.pressed_in(interaction)) and source.message not in fresh:
            answers, fresh = [source, *answers], {source.message, *fresh}
        self._expire()
        old = self._forget(channel, user)
        self._shown.setdefault(channel, {})[user] = answers
        self._since[channel, user] = self._service.now()
        for each in old:
            if each.message not in fresh:
                await self._delete(each)

    async def clear_under(self, channel: int, board: int, spare: int | None) -> None:
        """A step has opened. The answer to whoever opened it is the only one that is not stale."""
        self._expire()
        for user, answers in list(self._shown.get(channel, {}).items()):
            for each in [each for each in answers if each.message > board and user != spare]:
                if not await self._redraw(each):
                    answers.remove(each)
                    await self._delete(each)

    async def touch(self, answer: Answer) -> None:
        await self._edit(answer, allowed_mentions=discord.AllowedMentions.none())

    async def _redraw(self, answer: Answer) -> bool:
        if not (answer.actor and answer.again):
            return False
        try:
            view = await self._service.do(answer.actor, presses.press, answer.again)
        except Refusal:
            return False
        view = await self._names.added_to(view, answer.actor.server)
        message = as_one(await compose([view], discord.Permissions.all()))
        return await self._edit(answer, **message.to_edit())

    async def _edit(self, answer: Answer, **changes: Any) -> bool:
        with suppress(*errors.FAILED_CALL):
            await self._hook(answer).edit_message(_address(answer), **changes)
            return True
        return False

    async def _delete(self, answer: Answer) -> None:
        with suppress(*errors.FAILED_CALL):
            await self._hook(answer).delete_message(_address(answer))

    def _hook(self, answer: Answer) -> discord.Webhook:
        client = self._client
        return discord.Webhook.partial(client.application_id or 0, answer.token, client=client)

    def _expire(self) -> None:
        too_old = self._service.now() - TOKEN_LASTS
        while self._since and self._since[oldest := next(iter(self._since))] <= too_old:
            self._forget(*oldest)

    def _forget(self, channel: int, user: int) -> list[Answer]:
        if self._since.pop((channel, user), None) is None:
            return []
        answers = self._shown[channel].pop(user)
        if not self._shown[channel]:
            del self._shown[channel]
        return answers


def _address(answer: Answer) -> Any:
    return answer.message if answer.is_followup else _ORIGINAL
