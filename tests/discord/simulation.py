"""simcord's model of Discord, served on loopback, so that the bot can be a real process with a real connection.

simcord's own runner stops the clock and waits for the bot to fall idle, which one that follows a feed never does. Its
model lacks nonces, the paging of history, archiving, closed inboxes and the application's flags, which are added
here as Discord's documentation describes them.
"""

import asyncio
import io
import json
import re
import threading
import time
from contextlib import suppress
from datetime import UTC, datetime

import discord
from aiohttp import web
from simcord.backend import Backend, serializers
from simcord.backend.errors import BackendError
from simcord.http import router, routes  # noqa: F401 - The import registers the routes.

from tests.support.servers import free_port

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
MESSAGE_CONTENT_LIMITED = 1 << 19


class RealClock:
    def now(self):
        return datetime.now(UTC)


class Simulation:
    def __init__(self):
        self.backend = Backend(clock=RealClock())
        self.port = free_port()
        self.application = {"flags": MESSAGE_CONTENT_LIMITED}
        # By person: the request that Discord refuses, "opening" or "message".
        self.closed_inboxes = {}
        self.identifies, self.openings, self.is_down = 0, [], False
        self.nonces, self.traps, self.crashes = {}, [], []
        self._sessions = []
        self._loop = asyncio.new_event_loop()
        self.backend.subscribers.append(lambda event, data: self._broadcast({"op": DISPATCH, "t": event, "d": data}))

    def __enter__(self):
        app = web.Application()
        app.add_routes([web.get("/", self._gateway), web.route("*", "/api/v10{path:.*}", self._rest)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        self._loop.run_until_complete(self._runner.setup())
        self._loop.run_until_complete(web.TCPSite(self._runner, "127.0.0.1", self.port).start())
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def do(self, action, *arguments, **options):
        """Runs in the simulation's own thread."""

        async def run():
            return action(*arguments, **options)

        return asyncio.run_coroutine_threadsafe(run(), self._loop).result()

    def trap(self, pattern, action, *, after=False):
        """Once, at the next request like "POST /channels/1/messages BODY". The action may return a stand-in answer."""
        self.traps.append((re.compile(pattern), action, after))

    def end_the_session(self):
        """What happens until the bot has begun a new one is not sent to it."""
        self.do(self._broadcast, {"op": INVALID_SESSION, "d": False})
        self.do(self._sessions.clear)

    def _broadcast(self, frame):
        for session in self._sessions:
            session.put_nowait(json.dumps(frame))

    async def _gateway(self, request):
        socket, session = web.WebSocketResponse(), asyncio.Queue()
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        sending = asyncio.create_task(_send_all(session, socket))
        async for frame in socket:
            operation = frame.json()["op"]
            if operation == HEARTBEAT:
                await socket.send_json({"op": HEARTBEAT_ACK})
            elif operation == RESUME:
                await socket.send_json({"op": INVALID_SESSION, "d": False})
            elif operation == IDENTIFY:
                self.identifies += 1
                while self.is_down:
                    await asyncio.sleep(0.1)
                for event, data in self._greeting():
                    session.put_nowait(json.dumps({"op": DISPATCH, "s": 1, "t": event, "d": data}))
                self._sessions.append(session)
        sending.cancel()
        return socket

    def _greeting(self):
        guilds = self.backend.guilds.values()
        ready = {"user": serializers.user_payload(self.backend.bot_user), "session_id": "1"}
        ready |= {"guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds]}
        yield "READY", ready | {"resume_gateway_url": f"ws://127.0.0.1:{self.port}/"}
        for guild in guilds:
            data = serializers.guild_create_payload(self.backend, guild) | {"unavailable": False}
            data["threads"] = [each for each in data["threads"] if not each["thread_metadata"]["archived"]]
            data["members"] = [each for each in data["members"] if each["user"].get("bot")]
            yield "GUILD_CREATE", data

    async def _rest(self, request):
        path, (body, files) = request.match_info["path"], await _content(request)
        line = f"{request.method} {path} {json.dumps(body, ensure_ascii=False)}"
        if (stand_in := self._spring(line, after=False)) is not None:
            return stand_in
        try:
            answer = as_json(self._answer(request.method, path, body, files, dict(request.query)))
        except BackendError as refusal:
            answer = as_json(refusal.to_json(), refusal.status)
        except Exception as crash:
            self.crashes.append(crash)
            raise
        stand_in = self._spring(line, after=True)
        return answer if stand_in is None else stand_in

    def _spring(self, line, *, after):
        for trap in self.traps:
            if trap[2] == after and trap[0].search(line):
                self.traps.remove(trap)
                return trap[1]()
        return None

    def _answer(self, method, path, body, files, query):
        in_channel = re.fullmatch(r"/channels/(\d+)/messages", path)
        if in_channel and method == "GET":
            page = router.dispatch(self.backend, method, path, params=query | {"limit": 10**6})
            return [{key: each[key] for key in each.keys() - {"member"}} for each in page[-int(query["limit"]) :]]
        if path == "/oauth2/applications/@me":
            return router.dispatch(self.backend, method, path) | self.application
        if path == "/users/@me/channels":
            self.openings.append(time.monotonic())
            self._refuse_if_closed([int(body["recipient_id"])], "opening", 400)
        if in_channel and body.get("nonce") in self.nonces:
            return self.nonces[body["nonce"]]
        if in_channel:
            assert len(body.get("nonce", "")) <= 25
            self._refuse_if_closed(self.backend.get_channel(int(in_channel[1])).recipient_ids, "message", 403)
            self._unarchive(self.backend.get_channel(int(in_channel[1])))
        if method == "PATCH" and body and body.keys() <= {"auto_archive_duration", "archived"}:
            return self._set_archiving(self.backend.get_thread(int(path.rpartition("/")[2])), **body)
        answer = router.dispatch(self.backend, method, path, json=body, params=query, files=files)
        if in_channel and "nonce" in body:
            self.nonces[body["nonce"]] = answer
        return answer

    def _refuse_if_closed(self, people, request, status):
        if any(self.closed_inboxes.get(person) == request for person in people):
            raise BackendError(status, 50007, "Cannot send messages to this user")

    def _set_archiving(self, thread, **changes):
        """Discord lets a thread's creator do this, where simcord asks for Manage Threads."""
        assert thread.owner_id == self.backend.bot_user.id
        for name, value in changes.items():
            setattr(thread.thread_metadata, name, value)
        return serializers.thread_payload(self.backend, thread)

    def _unarchive(self, channel):
        if channel.is_thread and channel.thread_metadata.archived:
            channel.thread_metadata.archived = False
            self.backend.emit("THREAD_UPDATE", serializers.thread_payload(self.backend, channel))


def as_json(data, status=200, **headers):
    """discord.py takes the body for text if its type names a character set."""
    if data is None:
        return web.Response(status=204)
    return web.Response(body=json.dumps(data).encode(), status=status, content_type="application/json", headers=headers)


async def _content(request):
    if request.content_type != "multipart/form-data":
        return (await request.json() if request.can_read_body else None), []
    form = await request.post()
    uploads = [part for part in form.values() if isinstance(part, web.FileField)]
    return json.loads(form["payload_json"]), [
        discord.File(io.BytesIO(each.file.read()), each.filename) for each in uploads
    ]


async def _send_all(session, socket):
    with suppress(ConnectionError):
        while True:
            await socket.send_str(await session.get())
