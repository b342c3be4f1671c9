"""The gateway: shards identify, get events, and can resume after a cut."""

import asyncio
import json
from collections import defaultdict
from contextlib import suppress

from aiohttp import web

from tests.stand_in.call import APPLICATION_ID, BOT

_EVENT, _HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11


class Gateway:
    def __init__(self):
        self.url = ""
        self.identities = []
        self.resumes = 0
        self.connected = asyncio.Event()
        self._shard_count = 1
        self._links = {}
        self._sequence = defaultdict(int)
        self._missed = defaultdict(list)

    async def send(self, kind, data, guild=0):
        await self._emit((guild >> 22) % self._shard_count, kind, data)

    def cut(self):
        """Drop every connection without a goodbye, as a network fault does."""
        self.connected.clear()
        for _, transport in self._links.values():
            transport.abort()
        self._links.clear()

    async def serve(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 40_000}})
            async for frame in socket:
                await self._hear((socket, request.transport), **json.loads(frame.data))
        return socket

    async def _hear(self, link, op, d):
        if op == _HEARTBEAT:
            await link[0].send_json({"op": _HEARTBEAT_ACK})
        elif op == _IDENTIFY:
            self.identities.append(d)
            shard, self._shard_count = d["shard"]
            self._links[shard] = link
            session = {
                "session_id": str(shard),
                "resume_gateway_url": self.url,
                "shard": d["shard"],
            }
            application = {"id": APPLICATION_ID, "flags": 0}
            ready = {"user": BOT, "guilds": [], "application": application, **session}
            await self._emit(shard, "READY", ready)
            self.connected.set()
        elif op == _RESUME:
            self.resumes += 1
            shard = int(d["session_id"])
            self._links[shard] = link
            for kind, data in [*self._missed.pop(shard, []), ("RESUMED", {})]:
                await self._emit(shard, kind, data)
            self.connected.set()

    async def _emit(self, shard, kind, data):
        if shard not in self._links:
            self._missed[shard].append((kind, data))
            return
        self._sequence[shard] += 1
        frame = {"op": _EVENT, "t": kind, "s": self._sequence[shard], "d": data}
        await self._links[shard][0].send_json(frame)
