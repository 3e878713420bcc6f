"""The stand-in's gateway: shards, sessions, and the replay of what a dropped one missed."""

import asyncio
import json
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.process import world

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
REQUEST_MEMBERS, MESSAGE_CONTENT = 8, 1 << 15


class Session:
    def __init__(self, shard):
        self.id, self.shard, self.socket = str(world.snowflake()), shard, None
        self.sequence, self.sent = 0, deque(maxlen=500)

    def serves(self, guild):
        return (guild.id >> 22) % self.shard[1] == self.shard[0]

    async def dispatch(self, event, data):
        self.sequence += 1
        text = json.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.sent.append((self.sequence, text))
        if self.socket is not None:
            with suppress(ConnectionError):
                await self.socket.send_str(text)


class Gateway:
    def __init__(self, guilds):
        self._guilds = guilds
        self.sessions = {}  # By shard.
        self.logins = self.resumes = 0
        self.reads_content = False
        self.open = asyncio.Event()  # While clear, a new connection hangs.
        self.open.set()

    async def dispatch(self, guild, event, data):
        for session in list(self.sessions.values()):
            if session.serves(guild):
                await session.dispatch(event, data)

    async def drop(self, code=4000, *, resumable=True):
        for session in list(self.sessions.values()):
            socket, session.socket = session.socket, None
            if not resumable:
                del self.sessions[session.shard[0]]
            if socket is not None:
                await socket.close(code=code)

    async def serve(self, request):
        await self.open.wait()
        socket = web.WebSocketResponse(max_msg_size=0, timeout=1)
        with suppress(ConnectionError):
            await socket.prepare(request)
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._hear(socket, f"ws://{request.host}/gateway", **frame.json())
        return socket

    async def _hear(self, socket, url, op, d):
        if op == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK})
        elif op == REQUEST_MEMBERS:
            members = [world.member(int(each)) for each in d.get("user_ids", [])]
            chunk = {"members": members, "chunk_index": 0, "chunk_count": 1, "nonce": d["nonce"]}
            [session] = [each for each in self.sessions.values() if each.socket is socket]
            await session.dispatch("GUILD_MEMBERS_CHUNK", chunk | {"guild_id": str(d["guild_id"])})
        elif op == IDENTIFY:
            self.reads_content = bool(d["intents"] & MESSAGE_CONTENT)
            await self._identify(socket, url, d.get("shard", [0, 1]))
        elif op == RESUME:
            await self._resume(socket, d["session_id"], d["seq"])

    async def _identify(self, socket, url, shard):
        self.sessions[shard[0]] = session = Session(shard)
        session.socket = socket
        guilds = [each for each in self._guilds if each.has_bot and session.serves(each)]
        ready = {"session_id": session.id, "resume_gateway_url": url, "shard": shard}
        ready["guilds"] = [{"id": str(each.id), "unavailable": True} for each in guilds]
        await session.dispatch("READY", ready | {"user": world.user(world.BOT)})
        for guild in guilds:
            await session.dispatch("GUILD_CREATE", guild.wire() | {"unavailable": False})
        self.logins += 1

    async def _resume(self, socket, session_id, heard):
        session = next((each for each in self.sessions.values() if each.id == session_id), None)
        if session is None:
            await socket.send_json({"op": INVALID_SESSION, "d": False})
            return
        for text in [text for number, text in session.sent if number > heard]:
            await socket.send_str(text)
        session.socket = socket
        await session.dispatch("RESUMED", {})
        self.resumes += 1
