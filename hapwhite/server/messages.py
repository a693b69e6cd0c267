"""The ASGI messages that the front door reads and writes."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from django.http import StreamingHttpResponse

Scope = dict[str, Any]
Receive = Callable[[], Awaitable[dict[str, Any]]]
Send = Callable[[dict[str, Any]], Awaitable[None]]


class CallerLeft(Exception):
    pass


class Answer(NamedTuple):
    status: int
    headers: dict[str, str]
    cookies: list[str]
    body: bytes
    # In place of a body that is yet to be made. Whoever sends it must close it.
    pieces: StreamingHttpResponse | None = None


async def send_head(send: Send, answer: Answer) -> None:
    headers = [*answer.headers.items(), *(("set-cookie", cookie) for cookie in answer.cookies)]
    encoded = [(name.encode("latin-1"), value.encode("latin-1")) for name, value in headers]
    await send({"type": "http.response.start", "status": answer.status, "headers": encoded})


async def send_body(send: Send, body: bytes, *, more: bool = False) -> None:
    await send({"type": "http.response.body", "body": body, "more_body": more})


async def send_answer(send: Send, answer: Answer, *, more: bool = False) -> None:
    answer.headers.setdefault("content-length", str(len(answer.body)))
    await send_head(send, answer)
    await send_body(send, answer.body, more=more)
