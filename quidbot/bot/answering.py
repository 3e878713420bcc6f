"""Answering an interaction: always, in time, and privately when it is a refusal."""

import asyncio
import logging
from collections.abc import Awaitable, Iterator
from contextlib import suppress
from typing import Any, cast

import discord
from discord import app_commands

from quidbot.bot import errors
from quidbot.bot.actors import actor_of as actor_of
from quidbot.bot.actors import roles_of as roles_of
from quidbot.bot.components import MENU, action_of, modal
from quidbot.bot.messages import Message, as_text, compose
from quidbot.core.errors import Refusal
from quidbot.core.text import command
from quidbot.core.view import View, say
from quidbot.db.failures import Unavailable
from quidbot.features.common.request import Service
from quidbot.features.match import trouble

log = logging.getLogger(__name__)

_PATIENCE = 1.5  # Discord allows 3 seconds, and the network needs its share.
_THINKING_IN_PUBLIC = "public"  # Such a placeholder would make a refusal public too.
_FAULT = (
    "Something went wrong on the bot's side, and nothing was changed. Try again; if it keeps "
    f"happening, tell whoever hosts the bot. {command('match status')} shows where things stand."
)
_UNSHOWN = "Discord refused to show my answer. Whatever you changed is saved."
_under_way: set[asyncio.Future[None]] = set()


async def attempt(work: Awaitable[View], where: object) -> tuple[View, bool]:
    """The error boundary: the view to show, and whether the work succeeded."""
    try:
        return await work, True
    except Refusal as refusal:
        if isinstance(refusal, Unavailable):
            log.warning("%s: %s", where, refusal)
        return say(str(refusal)), False
    except Exception as error:
        match = "".join(f" {note}" for note in getattr(error, "__notes__", []))
        log.exception("%s%s: an action failed", where, match)
        return say(_FAULT), False


async def answer(
    interaction: discord.Interaction, work: Awaitable[View], *, public: bool = False
) -> None:
    """Do the work and show its view. A press in a private view replaces that view."""
    answered = asyncio.get_running_loop().create_future()
    _under_way.add(answered)
    try:
        await _answer(interaction, work, public)
    except errors.FAILED_CALL as error:
        # The action is saved, and the board will show it.
        why = errors.describe(error)
        log.warning("server %s: could not answer: %s", interaction.guild_id, why)
    finally:
        _under_way.remove(answered)
        answered.set_result(None)


async def finish() -> None:
    """Give the answers that are under way a moment to get out."""
    if _under_way:
        await asyncio.wait(_under_way, timeout=2 * _PATIENCE)


async def _answer(interaction: discord.Interaction, work: Awaitable[View], public: bool) -> None:
    async def prepare() -> tuple[View, list[Message], bool]:
        view, done = await attempt(work, f"server {interaction.guild_id}")
        return view, await compose([view], _allowed(interaction)), done

    task = asyncio.ensure_future(prepare())
    await asyncio.wait([task], timeout=_PATIENCE)
    if not task.done():
        with suppress(*errors.FAILED_CALL):  # The answer itself is worth another try.
            await _defer(interaction, public)
    view, messages, done = await task
    try:
        await _respond(interaction, view, messages, public=public and done, replace=done)
    except (*errors.FAILED_CALL, ValueError) as error:
        await _salvage(interaction, error, view, messages, public=public and done, replace=done)
    if not view.form:
        await _mention_trouble(interaction)


async def _salvage(
    interaction: discord.Interaction,
    error: Exception,
    view: View,
    messages: list[Message],
    *,
    public: bool,
    replace: bool,
) -> None:
    """One more try, in whichever way suits the error. What is private stays private."""
    if errors.is_rejection(error):
        why = errors.describe(error)
        log.warning("server %s: an answer was refused: %s", interaction.guild_id, why)
        await _respond_plainly(interaction, view, messages, public=public)
    elif public and getattr(error, "code", 0) in errors.TOKEN_IS_DEAD:
        channel = interaction.client.get_partial_messageable(interaction.channel_id or 0)
        for message in messages:
            await channel.send(**message.to_send())
    elif isinstance(error, discord.HTTPException) or interaction.response.is_done():
        raise error
    else:  # The connection broke. Should the first try have got through, Discord refuses this one.
        await _respond(interaction, view, messages, public=public, replace=replace)


async def _respond_plainly(
    interaction: discord.Interaction, view: View, messages: list[Message], *, public: bool
) -> None:
    plain = [Message(each.content) for message in messages for each in as_text(message)]
    if view.form:
        plain = [Message("Discord refused that form, so nothing was changed.")]
    try:
        await _respond(interaction, say("…"), plain, public=public, replace=False)
    except discord.HTTPException as error:
        if not errors.is_rejection(error):
            raise
        await _respond(interaction, say("…"), [Message(_UNSHOWN)], public=False, replace=False)


async def _mention_trouble(interaction: discord.Interaction) -> None:
    """A match that cannot post has no other way to say so."""
    bot = cast(Any, interaction.client)
    service: Service = bot.service
    with suppress(Refusal):
        actor = actor_of(interaction)
        asides = [await service.do(actor, trouble.notice), await bot.notifier.aside(actor)]
        for message in await compose([*filter(None, asides)], _allowed(interaction)):
            await interaction.followup.send(**message.to_send(), ephemeral=True)


def _allowed(interaction: discord.Interaction) -> discord.Permissions:
    allowed = discord.Permissions(interaction.app_permissions.value)
    allowed.embed_links = True  # An interaction's answer may always hold embeds.
    return allowed


def _in_private_view(interaction: discord.Interaction) -> bool:
    return interaction.message is not None and interaction.message.flags.ephemeral


async def _defer(interaction: discord.Interaction, public: bool) -> None:
    interaction.extras[_THINKING_IN_PUBLIC] = public
    await interaction.response.defer(ephemeral=not public, thinking=interaction.message is None)


async def _respond(
    interaction: discord.Interaction,
    view: View,
    messages: list[Message],
    *,
    public: bool,
    replace: bool,
) -> None:
    response = interaction.response
    if view.form:
        if not response.is_done():
            await response.send_modal(modal(view.form))
            return
        messages = [Message("That took too long for Discord to open the form. Try again.")]
    elif view == View():
        if interaction.message is not None:
            await _acknowledge(interaction)
            return
        messages = [Message("Done.")]
    first, *rest = messages
    if replace and _in_private_view(interaction):
        edit = interaction.edit_original_response if response.is_done() else response.edit_message
        await edit(**first.to_edit())
    elif not response.is_done():
        await response.send_message(**first.to_send(), ephemeral=not public)
    else:
        rest = messages
        if not public and interaction.extras.get(_THINKING_IN_PUBLIC):
            await interaction.delete_original_response()
    for message in rest:
        await interaction.followup.send(**message.to_send(), ephemeral=not public)


async def _acknowledge(interaction: discord.Interaction) -> None:
    if not interaction.response.is_done():
        await interaction.response.defer()


def read_component(interaction: discord.Interaction) -> tuple[str, dict[str, str] | None]:
    """The action that was pressed, chosen or sent, and a form's answers."""
    data = cast(dict[str, Any], interaction.data or {})
    action = data.get("custom_id", "")
    if interaction.type is discord.InteractionType.modal_submit:
        return action, dict(_answers(data.get("components", [])))
    if action.startswith(f"{MENU}:"):
        action = next(iter(data.get("values", [])), "")
    return action_of(action), None


def _answers(parts: list[dict[str, Any]]) -> Iterator[tuple[str, str]]:
    for part in parts:
        if "custom_id" in part:
            yield part["custom_id"], part.get("value") or "".join(part.get("values", [])[:1])
        yield from _answers(
            [part["component"]] if "component" in part else part.get("components", [])
        )


async def on_command_error(
    interaction: discord.Interaction, error: app_commands.AppCommandError
) -> None:
    """What went wrong before a command reached `answer`, such as an option Discord mangled."""

    async def fail() -> View:
        if isinstance(error, app_commands.CommandInvokeError):
            raise error.original
        raise Refusal(
            "Discord sent that command in a form I do not know. Try it again in a minute."
        )

    await answer(interaction, fail())
