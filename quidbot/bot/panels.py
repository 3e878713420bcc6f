"""Private answers about a match: one a person, and none left stale.

A press on the board gets a new answer and the last is deleted. Editing the last would save a call,
but Discord does not say when someone has dismissed it, and the button would then seem dead.
"""

from collections import OrderedDict
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import discord

from quidbot.bot import errors
from quidbot.bot.actors import actor_of
from quidbot.bot.components import read_component
from quidbot.bot.mentions import Names
from quidbot.bot.messages import as_one, compose
from quidbot.core.errors import Refusal
from quidbot.core.view import View
from quidbot.features import presses
from quidbot.features.common.durations import MINUTE
from quidbot.features.common.request import Service
from quidbot.features.match import buttons

TOKEN_LASTS = 14 * MINUTE  # After 15, a private message is beyond the bot's reach.


@dataclass(slots=True)
class Answer:
    """A private message. Only the interaction that it answers can change it."""

    message: int
    interaction: discord.Interaction
    is_followup: bool = False
    again: str = ""  # The button that redraws it.
    for_one_step: bool = False  # Unlike a page that someone may still be reading.

    async def edit(self, **changes: Any) -> bool:
        with suppress(*errors.FAILED_CALL):
            if self.is_followup:
                await self.interaction.followup.edit_message(self.message, **changes)
            else:
                await self.interaction.edit_original_response(**changes)
            return True
        return False

    async def delete(self) -> None:
        with suppress(*errors.FAILED_CALL):
            if self.is_followup:
                await self.interaction.followup.delete_message(self.message)
            else:
                await self.interaction.delete_original_response()


class Panels:
    def __init__(self, service: Service, names: Names) -> None:
        self._service = service
        self._names = names
        self._shown: dict[int, dict[int, list[Answer]]] = {}  # By channel and person.
        self._since = OrderedDict[tuple[int, int], float]()

    def pressed_in(self, interaction: discord.Interaction) -> Answer | None:
        shown = self._shown.get(interaction.channel_id or 0, {}).get(interaction.user.id, [])
        source = interaction.message
        return next((each for each in shown if source and each.message == source.id), None)

    async def keep(
        self, interaction: discord.Interaction, view: View, answers: list[Answer]
    ) -> None:
        """These are now that person's. A panel outlasts the refusal of one of its own buttons."""
        pressed = read_component(interaction)[0] if interaction.message else ""
        is_move = pressed.startswith(f"{buttons.PLAY.name}:")
        for each in answers:
            each.again = view.again if len(answers) == 1 else ""
            each.for_one_step = bool(is_move or view.again or not (view.title or view.rows))
        channel, user = interaction.channel_id or 0, interaction.user.id
        fresh = {each.message for each in answers}
        if (source := self.pressed_in(interaction)) and source.message not in fresh:
            answers, fresh = [source, *answers], {source.message, *fresh}
        self._expire()
        old = self._forget(channel, user)
        self._shown.setdefault(channel, {})[user] = answers
        self._since[channel, user] = self._service.now()
        interaction.message = interaction.data = None  # Nearly all of the memory that it holds.
        for each in old:
            if each.message not in fresh:
                await each.delete()

    async def dismiss(self, interaction: discord.Interaction) -> None:
        self._expire()
        for each in self._forget(interaction.channel_id or 0, interaction.user.id):
            await each.delete()

    async def refresh(self, channel: int, spare: int | None) -> None:
        """A step has opened. The answer to whoever opened it is the only one that is not stale."""
        self._expire()
        for user, answers in list(self._shown.get(channel, {}).items()):
            for each in list(answers) if user != spare else []:
                if not await self._redraw(each) and each.for_one_step and each in answers:
                    answers.remove(each)
                    await each.delete()

    async def _redraw(self, answer: Answer) -> bool:
        if not answer.again:
            return False
        actor = replace(actor_of(answer.interaction), request_id=None)
        try:
            view = await self._service.do(actor, presses.press, answer.again)
        except Refusal:
            return False
        view = await self._names.added_to(view, actor.server)
        message = as_one(await compose([view], discord.Permissions.all()))
        return await answer.edit(**message.to_edit())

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
