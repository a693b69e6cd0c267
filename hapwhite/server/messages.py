"""The ASGI messages that the front door reads and writes."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from hapwhite.core.errors import BodyTooLarge, BodyTooSlow

Scope = dict[str, Any]
Receive = Callable[[], Awaitable[dict[str, Any]]]
Send = Callable[[dict[str, Any]], Awaitable[None]]

BODY_SECONDS = 10


class CallerLeft(Exception):
    pass


class Answer(NamedTuple):
    status: int
    headers: dict[str, str]
    cookies: list[str]
    body: bytes


async def read_body(scope: Scope, receive: Receive, limit: int) -> bytes:
    """On the event loop, so that a stalled upload holds no thread."""
    too_large = f"The body may be {limit:,} bytes at most."
    if any(name == b"content-length" and int(value) > limit for name, value in scope["headers"]):
        raise BodyTooLarge(too_large)
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            while True:
                message = await receive()
                if message["type"] == "http.disconnect":
                    raise CallerLeft
                body += message.get("body", b"")
                if len(body) > limit:
                    raise BodyTooLarge(too_large)
                if not message.get("more_body"):
                    return bytes(body)
    except TimeoutError:
        raise BodyTooSlow(f"The body did not arrive within {BODY_SECONDS} s. Send it again.") from None


async def send_head(send: Send, answer: Answer) -> None:
    headers = [*answer.headers.items(), *(("set-cookie", cookie) for cookie in answer.cookies)]
    encoded = [(name.encode("latin-1"), value.encode("latin-1")) for name, value in headers]
    await send({"type": "http.response.start", "status": answer.status, "headers": encoded})


async def send_body(send: Send, body: bytes, *, more: bool = False) -> None:
    await send({"type": "http.response.body", "body": body, "more_body": more})


async def send_answer(send: Send, answer: Answer) -> None:
    answer.headers.setdefault("content-length", str(len(answer.body)))
    await send_head(send, answer)
    await send_body(send, answer.body)
