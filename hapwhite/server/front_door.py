"""The ASGI application. It reads a whole request, and only then queues it for Django."""

import gc
import secrets
import time
from asyncio import CancelledError
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import Any, TypeVar

import structlog
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.urls import get_resolver
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from hapwhite.core import clock
from hapwhite.core.board_clock import Timing
from hapwhite.core.body_limits import JSON_BODY_BYTES, LARGE_BODY_WAITS
from hapwhite.core.errors import Unavailable
from hapwhite.core.lanes import ARRIVAL
from hapwhite.core.middleware import REFUSAL
from hapwhite.core.refusals import Refusal
from hapwhite.feeds.api.following import FOLLOWING, Following
from hapwhite.server import metrics, wsgi
from hapwhite.server.bodies import Body
from hapwhite.server.callers import HAS_LEFT, caller_of
from hapwhite.server.chores import Chores
from hapwhite.server.leads import Leads
from hapwhite.server.messages import Answer, CallerLeft, Receive, Scope, Send, send_answer, send_body
from hapwhite.server.routing import Route, route_of
from hapwhite.server.signals import when_told_to_stop
from hapwhite.server.streaming import stream
from hapwhite.server.thread_pools import ThreadPools
from hapwhite.server.waiting.readers import Readers

log = structlog.get_logger("hapwhite.requests")

T = TypeVar("T")


class FrontDoor:
    def __init__(self) -> None:
        self._django = WSGIHandler()
        self._pools = ThreadPools()
        self._leads = Leads(self._pools.has_several_requests)
        self._readers = Readers()
        self._chores = Chores(self._pools, self._readers.caps)
        self._https = settings.PUBLIC_URL.startswith("https:")
        serve: Any = self._serve
        self._past_proxies = (
            ProxyHeadersMiddleware(serve, settings.TRUSTED_PROXIES) if settings.TRUSTED_PROXIES else serve
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # uvicorn cancels what is left when it stops, and logs a traceback for each cancellation that comes back.
        with suppress(CallerLeft, CancelledError):
            await (self._live(receive, send) if scope["type"] == "lifespan" else self._admit(scope, receive, send))

    async def _admit(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._https:
            # An https address means a proxy in front. A trusted one may still say that this request was plain http.
            scope["scheme"] = "https"
        await self._past_proxies(scope, receive, send)  # type: ignore[arg-type]

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        get_resolver().check()  # Imports every view now, and not on some player's clock.
        clock.this_boot()
        gc.freeze()  # A full collection stops every thread, and most of its time would go on what is loaded by now.
        self._pools.start()
        self._readers.start()
        when_told_to_stop(self._readers.dismiss)
        self._chores.start()
        # No new connection is taken from then on, so that is when the outage begins.
        when_told_to_stop(self._chores.fall_silent)
        await send({"type": "lifespan.startup.complete"})
        await receive()
        self._chores.stop()
        self._readers.stop()
        self._pools.stop()
        await send({"type": "lifespan.shutdown.complete"})

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, request_id = time.monotonic(), secrets.token_hex(8)
        structlog.contextvars.bind_contextvars(request_id=request_id)
        route, body = route_of(scope["method"], scope["path"], scope["query_string"]), Body(scope, receive)
        answer, following = await self._answer(scope, route, body)
        answer.headers["x-request-id"] = request_id
        status = answer.status
        if following and status == 200:
            status = await self._readers.serve(following, answer, receive, send)
        elif answer.pieces:
            await stream(send, answer, answer.pieces, partial(self._in_lane, scope, route))
        else:
            await (send_answer(send, answer) if body.ended else _turn_away(send, answer, body))
        metrics.ANSWERS.labels(route.lane, status).inc()
        log.info(
            "request",
            method=scope["method"],
            path=scope["path"],
            status=status,
            ms=round((time.monotonic() - began) * 1000, 1),
        )

    async def _answer(self, scope: Scope, route: Route, body: Body) -> tuple[Answer, Following | None]:
        refusal: Refusal
        try:
            if not await body.read_within(JSON_BODY_BYTES) and (no := await self._read_large(scope, route, body)):
                return no, None
            return await self._ask_django(scope, route, bytes(body.content))
        except Refusal as raised:
            refusal = raised
        except CancelledError:
            refusal = Unavailable("The server is stopping. Try again shortly, with the same Idempotency-Key.")
        # Django's first middleware gives the answer. That touches no database, so it needs no lane.
        return wsgi.call(self._django, wsgi.environ_of(scope, b"") | {REFUSAL: refusal}), None

    async def _read_large(self, scope: Scope, route: Route, body: Body) -> Answer | None:
        """First asks Django whether this caller may send it, and returns the answer if not."""
        body.refuse_if_over(route.max_body)
        environ = wsgi.environ_of(scope, b"") | {LARGE_BODY_WAITS: True}
        answer = await self._in_lane(scope, route, partial(wsgi.call, self._django, environ))
        if answer.status != HTTPStatus.CONTINUE:
            return answer
        await body.read_within(route.max_body)
        body.refuse_if_over(route.max_body)
        return None

    async def _ask_django(self, scope: Scope, route: Route, body: bytes) -> tuple[Answer, Following | None]:
        timing = Timing(scope[ARRIVAL], self._leads.next_ms)
        environ = wsgi.environ_of(scope, body) | {ARRIVAL: timing.arrival.at}
        with timing.applied():
            answer = await self._in_lane(scope, route, partial(wsgi.call, self._django, environ))
        await self._leads.wait_out(timing)
        return answer, environ.get(FOLLOWING)

    async def _in_lane(self, scope: Scope, route: Route, work: Callable[[], T]) -> T:
        return await self._pools.run(route, caller_of(scope), scope[HAS_LEFT], work)


async def _turn_away(send: Send, answer: Answer, body: Body) -> None:
    """Answers a request whose body has not all been read."""
    answer.headers["connection"] = "close"
    await send_answer(send, answer, more=True)
    await body.discard_rest()
    await send_body(send, b"")
