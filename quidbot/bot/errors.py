"""Discord's errors, sorted by what to do about them."""

import aiohttp
import discord

from quidbot.db.failures import Unavailable

# All that a call to Discord can raise. discord.py itself retries 429, 500, 502, 504 and 524.
FAILED_CALL = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
FAILED_TRIP = (*FAILED_CALL, Unavailable)

CANNOT_EDIT = {10008, 30046, 50083}  # Deleted, edited too often, or in an archived thread.
TOKEN_IS_DEAD = {10015, 10062, 50027}
UNKNOWN_CHANNEL, MISSING_PERMISSION = 10003, 50013

REMOVED = "I was removed from the server. Invite me back."
OUTAGE = "I could not post the match's news for an hour, so I stopped trying."
REFUSED = "Discord refuses the match's board, even as plain text. Check the AutoMod rules."
FAULT = "Something went wrong on the bot's side. Tell whoever hosts the bot."
_LOCKED = "The match's thread is locked. Unlock it."
_LASTING = {
    10003: "The match's channel is gone.",
    10004: REMOVED,
    50001: "I cannot see the match's channel. I need View Channel there.",
    MISSING_PERMISSION: (
        "I cannot post in the match's channel. I need Send Messages there, or Send Messages in "
        "Threads for a thread."
    ),
    50083: _LOCKED,  # Sending reopens any other archived thread.
    160005: _LOCKED,
}


def is_rejection(error: Exception) -> bool:
    """The fault lies with this one message, so a plainer one may get through."""
    if isinstance(error, discord.HTTPException):
        malformed = error.status in (400, 413) and error.code not in {*_LASTING, 40060}
        return malformed or error.code == 200000
    return isinstance(error, ValueError)  # discord.py checks some limits itself.


def lasting(error: Exception) -> str | None:
    """What a person must put right, or None if it may pass by itself."""
    if not isinstance(error, discord.HTTPException):
        return None
    if error.code in _LASTING:
        return _LASTING[error.code]
    if is_rejection(error):
        return REFUSED
    if error.status in (403, 404):
        return f"Discord will not let me post in the match's channel (error {error.code})."
    return None


def describe(error: Exception) -> str:
    """For the log. aiohttp's own words can hold a URL, and so an interaction's token."""
    if isinstance(error, aiohttp.ClientError) or not str(error):
        return type(error).__name__
    return " ".join(str(error).split())[:300]
