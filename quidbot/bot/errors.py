"""Discord's errors, sorted by what to do about them."""

import aiohttp
import discord

from quidbot.db.failures import Unavailable

# All that a call to Discord can raise. discord.py itself retries 429, 500, 502, 504 and 524.
FAILED_CALL = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
FAILED_TRIP = (*FAILED_CALL, Unavailable)

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, NO_ACCESS, MISSING_PERMISSION = 10003, 10008, 50001, 50013
CANNOT_EDIT = {UNKNOWN_MESSAGE, 30046, 50083}  # Deleted, edited too often, or archived.
TOKEN_IS_DEAD = {10015, 10062, 50027}
_FILTERED = {200000, 240000, 400001}  # By AutoMod, the link filter, or a limit on uploads.
_ALREADY_ANSWERED = 40060

REMOVED = "I was removed from the server. Invite me back."
OUTAGE = "I could not post the match's news for an hour, so I stopped trying."
REFUSED = "Discord refuses the match's board, even as plain text. Check the AutoMod rules."
FAULT = "Something went wrong on the bot's side. Tell whoever hosts the bot."
SHUT_OUT = "I cannot post in a private thread until I am in it. Mention me there, and I will."
_LOCKED = "The match's thread is locked. Unlock it."
_NO_CONNECT = "The match is in a voice channel's chat, so I need Connect there."
_LASTING = {
    UNKNOWN_CHANNEL: "The match's channel is gone.",
    10004: REMOVED,
    NO_ACCESS: "I cannot see the match's channel. I need View Channel there.",
    MISSING_PERMISSION: "I cannot post in the match's channel. I need Send Messages there.",
    50083: _LOCKED,  # Sending reopens any other archived thread.
    160005: _LOCKED,
}
_IN_A_THREAD = {
    NO_ACCESS: f"{SHUT_OUT} For any other thread, I need View Channel.",
    MISSING_PERMISSION: "I cannot post in the match's thread. I need Send Messages in Threads.",
}


def is_rejection(error: Exception) -> bool:
    """The fault lies with this one message, so a plainer one may get through."""
    if isinstance(error, discord.HTTPException):
        malformed = error.status in (400, 413) and error.code not in {*_LASTING, _ALREADY_ANSWERED}
        return malformed or error.code in _FILTERED
    return isinstance(error, ValueError)  # discord.py checks some limits itself.


def lasting(error: Exception, channel: object = None) -> str | None:
    """What a person must put right, or None if it may pass by itself."""
    if not isinstance(error, discord.HTTPException):
        return None
    if error.code in _IN_A_THREAD:
        if not isinstance(channel, discord.abc.GuildChannel):  # Only a thread can be unknown.
            return _IN_A_THREAD[error.code]
        allowed = channel.permissions_for(channel.guild.me)
        is_voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
        if is_voice and allowed.view_channel and not allowed.connect:
            return _NO_CONNECT
    if error.code in _LASTING:
        return _LASTING[error.code]
    if is_rejection(error):
        return REFUSED
    if error.status in (403, 404):
        return f"Discord will not let me post in the match's channel (error {error.code})."
    return None


def is_shut_out(interaction: discord.Interaction) -> bool:
    """Commands reach the bot from a private thread, even one that it has not been told of."""
    thread, guild = interaction.channel, interaction.guild
    is_private = isinstance(thread, discord.Thread) and thread.is_private()
    return bool(is_private and thread and guild and not guild.get_thread(thread.id))


def describe(error: Exception) -> str:
    """For the log. aiohttp's own words can hold a URL, and so an interaction's token."""
    if isinstance(error, aiohttp.ClientError) or not str(error):
        return type(error).__name__
    return " ".join(str(error).split())[:300]
