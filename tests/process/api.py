"""The stand-in's HTTP routes, behind its latency, rate limits and planted faults."""

import asyncio
import json
import re
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from aiohttp import web

from tests.process import limits, world
from tests.process.limits import Bucket
from tests.process.world import BOT, Refused

TOKEN = "stand-in.not-a-real-token"
ANSWER_WITHIN, NONCE_LASTS = 3, 180
_MESSAGE, _THINK, _DEFER_UPDATE, _UPDATE, _FORM = 4, 5, 6, 7, 9
_EDITED = ("content", "embeds", "components", "attachments", "flags")


@dataclass
class Fault:
    """Meets calls whose "METHOD /path" matches. With no status, the connection is reset."""

    pattern: str
    status: int | None = None
    code: int = 0
    times: int = 1
    applied: bool = False  # The call takes effect first, and only its reply is lost.
    hangs: bool = False  # The reply is held until the bot dies.
    wait: float = 0.02  # For a 429.
    then: Callable | None = None


def _reply(body, status=200, headers=None):
    # discord.py reads JSON only under exactly this type, and believes a 429 only with a Via.
    headers = {"Content-Type": "application/json", "Via": "stand-in", **(headers or {})}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def _slow_down(seconds, everywhere=False, code=0):
    return _reply({"retry_after": seconds, "global": everywhere, "code": code}, 429)


async def _read(request):
    if not request.content_type.startswith("multipart"):
        return await request.json() if request.can_read_body else {}
    form = await request.post()
    files = {f.filename: len(f.file.read()) for f in form.values() if isinstance(f, web.FileField)}
    return json.loads(form["payload_json"]) | {"files": files}


class Api:
    def __init__(self, discord, latency, window):
        self._discord, self.latency = discord, latency
        self._everywhere = Bucket(50, 1)
        self._buckets = defaultdict(lambda: Bucket(5, window))
        self.faults, self.nonces = [], {}
        self.broken_limits = []
        self.calls = self.slowed = 0

    def routes(self):
        messages, commands = "/channels/{channel}/messages", "/applications/{app}/commands"
        table = [
            ("GET", "/users/@me", self._me),
            ("GET", "/oauth2/applications/@me", self._application),
            ("POST", "/users/@me/channels", self._open_dm),
            ("PUT", commands, self._sync),
            ("GET", "/channels/{channel}", self._look_up),
            ("GET", messages, self._history),
            ("POST", messages, self._send),
            ("PATCH", messages + "/{message}", self._edit),
            ("DELETE", messages + "/{message}", self._delete),
            ("POST", "/interactions/{id}/{token}/callback", self._callback),
            ("POST", "/webhooks/{app}/{token}", self._follow_up),
            ("PATCH", "/webhooks/{app}/{token}/messages/{message}", self._edit_answer),
            ("DELETE", "/webhooks/{app}/{token}/messages/{message}", self._delete_answer),
        ]
        return [web.route(verb, f"/api{path}", self._front(handle)) for verb, path, handle in table]

    def _front(self, handle):
        async def serve(request):
            try:
                body = await _read(request)
            except (ConnectionError, ValueError):  # The bot died in mid-request.
                return web.Response(status=400)
            if self.latency:
                await asyncio.sleep(self.latency)
            fault = self._fault_for(f"{request.method} {request.path}")
            if channel := self._discord.channels.get(int(request.match_info.get("channel", 0))):
                channel.calls.append(request.method)
            if fault is None or fault.applied:
                reply = await self._limited(request, handle, body)
            for _ in range(6000 if fault and fault.hangs else 0):
                if request.transport:
                    await asyncio.sleep(0.01)
            return self._fail(request, fault) if fault else reply

        return serve

    def _fault_for(self, call):
        for fault in self.faults:
            if fault.times and re.search(fault.pattern, call):
                fault.times -= 1
                return fault
        return None

    def _fail(self, request, fault):
        if fault.then:
            fault.then()
        if fault.status == 429:
            return _slow_down(fault.wait, code=fault.code)
        if fault.status is None and request.transport:
            request.transport.abort()
        return _reply({"code": fault.code, "message": "Planted"}, fault.status or 500)

    async def _limited(self, request, handle, body):
        found, headers = request.match_info, None
        if "token" not in found:  # Answers to interactions are exempt.
            self.calls += 1
            if request.headers.get("Authorization") != f"Bot {TOKEN}":
                return _reply({"code": 0, "message": "401: Unauthorized"}, 401)
            place = found.get("channel") or str(body)  # Discord states no limit on opening DMs.
            bucket = self._buckets[request.method, place]
            for each in (self._everywhere, bucket):
                if wait := each.take():
                    self.slowed += 1
                    return _slow_down(wait, everywhere=each is self._everywhere)
            headers = bucket.headers(handle.__name__)
        try:
            return _reply(await handle(body, **found, **request.query), headers=headers)
        except Refused as refusal:
            return _reply(refusal.body, refusal.status, headers)

    def _require_within(self, faults):
        self.broken_limits += faults
        if faults:
            raise Refused(400, 50035, "; ".join(faults))

    async def _me(self, body):
        return world.user(BOT)

    async def _application(self, body):
        blank = dict.fromkeys(("name", "description", "icon", "verify_key"), "")
        flags = {"bot_public": True, "bot_require_code_grant": False}
        flags["flags"] = self._discord.message_content << 19
        return {"id": str(BOT), "owner": world.user(1), **blank, **flags}

    async def _open_dm(self, body):
        person = int(body["recipient_id"])
        inbox = self._discord.inbox(person)
        return {"id": str(inbox.id), "type": 1, "recipients": [world.user(person)]}

    async def _sync(self, body, app):
        self._require_within(limits.command_faults(body))
        added = {"application_id": app, "version": "1", "description": ""}
        return [added | each | {"id": str(world.snowflake())} for each in body]

    def _channel(self, channel_id):
        channel = self._discord.channels.get(int(channel_id))
        if channel is None:
            raise Refused(404, 10003)
        if channel.guild and not channel.is_open_to_bot:
            raise Refused(403, 50001)
        return channel

    def _require_sendable(self, channel, body):
        self._require_within(limits.message_faults(body))
        if body.get("files") and not channel.allowed.attach_files:
            raise Refused(403, 50013)
        if body.get("files") and channel.guild and channel.guild.uploads_limited:
            raise Refused(403, 400001)
        for word, code in self._discord.filters.items():
            if word in json.dumps(body):
                raise Refused(403, code)

    async def _look_up(self, body, channel):
        return self._channel(channel).wire()

    async def _history(self, body, channel, limit, after=None, before=None):
        channel = self._channel(channel)
        kept = sorted(channel.messages) if channel.allowed.read_message_history else []
        kept = [n for n in kept if not before or n < int(before)]
        ids = [n for n in kept if n > int(after)][: int(limit)] if after else kept[-int(limit) :]
        return [channel.messages[n] for n in reversed(ids)]

    async def _send(self, body, channel):
        channel = self._channel(channel)
        if channel.locked:
            raise Refused(403, 160005)
        if not getattr(channel.allowed, "send_messages" + "_in_threads" * bool(channel.parent)):
            raise Refused(403, 50013)
        self._require_sendable(channel, body)
        at, first = self.nonces.get(body.get("nonce"), (0, None))
        if first and body.get("enforce_nonce") and time.monotonic() - at < NONCE_LASTS:
            if int(first["id"]) not in channel.messages:
                raise Refused(404, 10008)
            return first
        channel.archived = False
        sent = await self._discord.write(channel, BOT, body)
        self.nonces[body.get("nonce")] = time.monotonic(), sent
        return sent

    def _message(self, channel, message):
        if channel.archived:
            raise Refused(400, 50083)
        if int(message) not in channel.messages:
            raise Refused(404, 10008)
        return channel.messages[int(message)]

    async def _edit(self, body, channel, message):
        channel = self._channel(channel)
        shown = self._message(channel, message)
        self._require_sendable(channel, body | {"flags": shown["flags"] | body.get("flags", 0)})
        return self._change(channel, shown, body)

    def _change(self, channel, shown, body):
        flags = shown["flags"] | body.get("flags", 0)  # A layout stays one.
        self._require_within(limits.message_faults(body | {"flags": flags}))
        edited = world.message(channel, BOT, body | {"flags": flags}, shown["id"])
        shown.update({part: edited[part] for part in _EDITED if part in body})
        self._discord.picked.pop(shown["id"], None)
        return shown

    async def _delete(self, body, channel, message):
        channel = self._channel(channel)
        await self._discord.delete(channel, self._message(channel, message))

    async def _callback(self, body, id, token, with_response=None):
        asked = self._discord.interactions.get(token)
        if asked is None or time.perf_counter() - asked.at > ANSWER_WITHIN:
            raise Refused(404, 10062)
        if asked.seconds is not None:
            raise Refused(400, 40060)
        if body.get("files"):  # As if the upload had taken the three seconds.
            raise Refused(404, 10062)
        kind, data = body["type"], body.get("data") or {}
        if kind in (_DEFER_UPDATE, _UPDATE):
            asked.original = asked.wire["message"]
        if kind == _FORM:
            asked.form = data
        elif kind == _UPDATE:
            asked.show(self._change(asked.channel, asked.original, data))
        elif kind in (_MESSAGE, _THINK):
            asked.original = self._answer(asked, data, thinking=kind == _THINK)
        asked.acknowledge(deferred=kind == _THINK)
        reply = {"interaction": {"id": id}, "resource": {"type": kind}}
        if kind in (_MESSAGE, _UPDATE):
            reply["interaction"]["response_message_id"] = asked.original["id"]
            reply["resource"]["message"] = asked.original
        return reply

    def _answer(self, asked, body, thinking=False):
        self._require_within(limits.message_faults(body))
        shown = world.message(asked.channel, BOT, body)
        asked.thinking = thinking
        if not thinking:
            asked.show(shown)
        if shown["flags"] & world.EPHEMERAL:
            asked.channel.private[shown["id"]] = shown
        return shown

    async def _follow_up(self, body, app, token, **query):
        asked = self._discord.interactions[token]
        self._require_within(["a follow-up in place of the original"] * asked.thinking)
        return self._answer(asked, body)

    def _answered(self, asked, message):
        own = {each["id"]: each for each in asked.answers} | {"@original": asked.original}
        if not own.get(message):
            raise Refused(404, 10008)
        return own[message]

    async def _edit_answer(self, body, app, token, message, **query):
        asked = self._discord.interactions[token]
        shown = self._change(asked.channel, self._answered(asked, message), body)
        if shown not in asked.answers:
            asked.show(shown)
        asked.thinking = False
        return shown

    async def _delete_answer(self, body, app, token, message):
        asked = self._discord.interactions[token]
        asked.channel.private.pop(self._answered(asked, message)["id"], None)
        asked.thinking = False
