"""Answering an interaction: always, in time, and privately when it is a refusal."""

import asyncio
import logging
from collections.abc import Awaitable
from contextlib import suppress
from typing import Any, Protocol, cast

import discord
from discord import app_commands

from quidbot.bot import errors
from quidbot.bot.actors import actor_of
from quidbot.bot.components import is_menu, modal
from quidbot.bot.mentions import Names
from quidbot.bot.messages import Message, as_text, board_of, compose
from quidbot.bot.notifier import Notifier
from quidbot.bot.options import Options
from quidbot.bot.panels import Answer, Panels
from quidbot.bot.poster import Poster
from quidbot.core.errors import Refusal
from quidbot.core.text import command
from quidbot.core.view import View, say
from quidbot.db.failures import Unavailable
from quidbot.features.common.request import Service

log = logging.getLogger(__name__)

LONGEST_OPTION = 1000  # Unless the command declares its own limit.
_PATIENCE = 1.5  # Discord allows 3 seconds, and the network needs its share.
_FAULT = (
    "Something went wrong on the bot's side, and nothing was changed. Try again; if it keeps "
    f"happening, tell whoever hosts the bot. {command('match status')} shows where things stand."
)
_UNSHOWN = "Discord refused to show my answer. Whatever you changed is saved."
_NOTHING = View()
_under_way: set[asyncio.Future[None]] = set()


class Host(Protocol):
    """What an answer or a cog may use of the bot."""

    service: Service
    options: Options
    names: Names
    panels: Panels
    poster: Poster
    notifier: Notifier


async def attempt(work: Awaitable[View], where: object) -> tuple[View, bool]:
    """The error boundary: the view to show, and whether the work succeeded."""
    try:
        return await work, True
    except Exception as error:
        match = "".join(f" {note}" for note in getattr(error, "__notes__", []))
        if isinstance(error, Unavailable):
            log.warning("%s: %s", where, error)
        elif not isinstance(error, Refusal):
            log.exception("%s%s: an action failed", where, match)
        why = str(error) if isinstance(error, Refusal) else _FAULT
        return View(lines=[why], about_a_match=bool(match)), False


async def answer(
    interaction: discord.Interaction, work: Awaitable[View], *, public: bool = False
) -> None:
    """Do the work and show its view. A press in a private view replaces that view."""
    answered = asyncio.get_running_loop().create_future()
    _under_way.add(answered)
    try:
        await _Reply(interaction, public).give(work)
    except errors.FAILED_CALL as error:  # The action is saved, and the board will show it.
        log.warning("server %s: could not answer: %s", interaction.guild_id, errors.describe(error))
    finally:
        _under_way.remove(answered)
        answered.set_result(None)


async def finish() -> None:
    """Give the answers that are under way a moment to get out."""
    if _under_way:
        await asyncio.wait(_under_way, timeout=2 * _PATIENCE)


class _Reply:
    def __init__(self, interaction: discord.Interaction, public: bool) -> None:
        self._interaction, self._response = interaction, interaction.response
        self._bot = cast(Host, interaction.client)
        self._source = source = interaction.message  # What was pressed on.
        self._in_private = source is not None and source.flags.ephemeral
        self._public = public
        self._thinking: bool | None = None  # With a placeholder to fill: whether it is public.
        self._edited_source = False
        self._sent: list[Answer] = []

    async def give(self, work: Awaitable[View]) -> None:
        slow: list[asyncio.Task[None]] = []
        timer = asyncio.get_running_loop().call_later(
            _PATIENCE, lambda: slow.append(asyncio.create_task(self._play_for_time()))
        )
        try:
            view, done = await attempt(work, f"server {self._interaction.guild_id}")
            messages = await self._compose(view)
        finally:
            timer.cancel()
            await asyncio.gather(*slow)
        self._public &= done and not view.private
        in_place = done and self._in_private and not view.downloads
        try:
            await self._show(view, messages, in_place)
        except (*errors.FAILED_CALL, ValueError) as error:
            await self._salvage(error, view, messages, in_place)
        await self._free_menu()
        await self._tidy(view)
        if not view.form:
            await self._add_asides(view)

    async def _compose(self, view: View) -> list[Message]:
        server, user = self._interaction.guild_id or 0, self._interaction.user
        self._bot.names.learn(server, user.id, user.display_name)
        allowed = self._interaction.app_permissions
        return await compose([await self._bot.names.added_to(view, server)], allowed)

    async def _play_for_time(self) -> None:
        with suppress(*errors.FAILED_CALL):  # The answer itself is worth another try.
            await self._defer(thinking=self._source is None)

    async def _defer(self, *, thinking: bool) -> None:
        if not self._response.is_done():
            await self._response.defer(ephemeral=not self._public, thinking=thinking)
            self._thinking = self._public if thinking else None

    async def _show(self, view: View, messages: list[Message], in_place: bool) -> None:
        if view.form and not self._response.is_done():
            await self._response.send_modal(modal(view.form))
        elif view.form:
            await self._send(Message.saying("Discord stopped waiting for the form. Try again."))
        elif view != _NOTHING:
            await (self._edit_source if in_place else self._send)(messages[0])
            for message in messages[1:]:
                await self._send(message)
        elif self._source:
            await self._defer(thinking=False)
        else:
            await self._send(Message.saying("Done."))

    async def _edit_source(self, message: Message) -> None:
        assert self._source
        if message.files:  # The upload would count against the three seconds.
            await self._defer(thinking=False)
        changes = message.to_edit(of_layout=self._source.flags.components_v2)
        if self._response.is_done():
            await self._interaction.edit_original_response(**changes)
        else:
            await self._response.edit_message(**changes)
        self._edited_source = True
        self._sent.append(Answer(self._source.id, self._interaction))

    async def _send(self, message: Message) -> None:
        interaction, private, is_followup = self._interaction, not self._public, False
        if message.files:
            await self._defer(thinking=True)
        if self._thinking and private:  # Filling a public placeholder would publish a refusal.
            await interaction.delete_original_response()
            self._thinking = None
        if self._thinking is not None:
            sent = (await interaction.edit_original_response(**message.to_edit(of_layout=False))).id
            self._thinking = None
        elif self._response.is_done():
            followup = interaction.followup.send(**message.to_send(), ephemeral=private, wait=True)
            sent, is_followup = (await followup).id, True
        else:
            reply = await self._response.send_message(**message.to_send(), ephemeral=private)
            sent = reply.message_id or 0
        if private:
            self._sent.append(Answer(sent, interaction, is_followup))

    async def _salvage(
        self, error: Exception, view: View, messages: list[Message], in_place: bool
    ) -> None:
        """One more try, in whichever way suits the error. What is private stays private."""
        interaction, code = self._interaction, getattr(error, "code", 0)
        if errors.is_rejection(error):
            why = errors.describe(error)
            log.warning("server %s: an answer was refused: %s", interaction.guild_id, why)
            await self._show_plainly(view, messages)
        elif self._public and code in errors.TOKEN_IS_DEAD:
            channel = interaction.client.get_partial_messageable(interaction.channel_id or 0)
            for message in messages:
                await channel.send(**message.to_send())
        elif in_place and code == errors.UNKNOWN_MESSAGE:  # Tidied away while its form was open.
            await self._show(view, messages, False)
        elif isinstance(error, discord.HTTPException) or self._sent:
            raise error
        else:  # The connection broke. Should the first try have got through, this is refused.
            await self._show(view, messages, in_place)

    async def _show_plainly(self, view: View, messages: list[Message]) -> None:
        plain = [Message.saying(each.content) for message in messages for each in as_text(message)]
        if view.form:
            plain = [Message.saying("Discord refused that form, so nothing was changed.")]
        try:
            for message in plain:
                await self._send(message)
        except discord.HTTPException as error:
            if not errors.is_rejection(error):
                raise
            self._public = False
            await self._send(Message.saying(_UNSHOWN))

    async def _free_menu(self) -> None:
        """Until its message is edited, a menu keeps its entry and ignores a second pick of it."""
        source, interaction = self._source, self._interaction
        if source is None or self._edited_source or not is_menu(interaction):
            return
        unchanged = discord.AllowedMentions.none()
        with suppress(*errors.FAILED_CALL):
            if panel := self._bot.panels.pressed_in(interaction):
                await panel.edit(allowed_mentions=unchanged)
            elif self._in_private:
                await interaction.followup.edit_message(source.id, allowed_mentions=unchanged)
            elif not (board_of(source) and self._bot.poster.redraw(source)):
                await source.edit(allowed_mentions=unchanged)

    async def _tidy(self, view: View) -> None:
        interaction, panels = self._interaction, self._bot.panels
        on_board = self._source is not None and board_of(self._source)
        about_a_match = view.about_a_match or on_board or panels.pressed_in(interaction)
        if not (about_a_match and interaction.guild_id) or view.downloads:
            return
        if view == _NOTHING and self._source:  # The board says it all.
            await panels.dismiss(interaction)
        elif self._sent:
            await panels.keep(interaction, view, self._sent)

    async def _add_asides(self, view: View) -> None:
        """A match that cannot post has no other way to say so, and nor has a closed DM."""
        interaction, bot = self._interaction, self._bot
        with suppress(Refusal):
            actor = actor_of(interaction)
            trouble = await bot.poster.aside(actor)
            if not trouble and view.about_a_match and errors.is_shut_out(interaction):
                trouble = say(errors.SHUT_OUT)
            for aside in filter(None, [trouble, await bot.notifier.aside(actor)]):
                for message in await self._compose(aside):
                    await interaction.followup.send(**message.to_send(), ephemeral=True)


class Commands(app_commands.CommandTree[Any]):
    """Every slash command and autocomplete comes in here, so typed text is bounded once."""

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        for option in getattr(interaction.command, "parameters", []):
            typed = getattr(interaction.namespace, option.display_name)
            if isinstance(typed, str) and len(typed) > (most := option.max_value or LONGEST_OPTION):
                if interaction.type is discord.InteractionType.autocomplete:
                    await interaction.response.autocomplete([])
                else:
                    await answer(interaction, too_long(option.display_name, typed, int(most)))
                return False
        return True

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        """What went wrong before a command reached `answer`, such as a mangled option."""

        async def fail() -> View:
            if isinstance(error, app_commands.CommandInvokeError):
                raise error.original
            raise Refusal("Discord sent that command in a form I do not know. Try it again soon.")

        await answer(interaction, fail())


async def too_long(what: str, typed: str, most: int) -> View:
    raise Refusal(
        f"“{what}” can be at most {most:,} characters, and that is {len(typed):,}. Shorten it."
    )
