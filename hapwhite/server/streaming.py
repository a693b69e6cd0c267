"""Sends an answer that is made as it goes. Each part is a turn in its lane, and a slow reader holds no thread."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing
from functools import partial

import structlog
from django.http import StreamingHttpResponse

from hapwhite.server.messages import Answer, CallerLeft, Send, send_body, send_head
from hapwhite.server.waiting.readers import STALLED_SECONDS

log = structlog.get_logger(__name__)

TURN_SECONDS = 0.05

InLane = Callable[[Callable[[], bytes]], Awaitable[bytes]]


async def stream(send: Send, head: Answer, pieces: StreamingHttpResponse, in_lane: InLane) -> None:
    """After a failure the last chunk is not sent and uvicorn closes the connection, which every client notices."""
    head.headers["x-accel-buffering"] = "no"
    with closing(pieces):
        await send_head(send, head)
        next_part = partial(_one_turns_worth, iter(pieces))
        try:
            while True:
                part = await in_lane(next_part)
                async with asyncio.timeout(STALLED_SECONDS):
                    await send_body(send, part, more=bool(part))
                if not part:
                    return
        except (CallerLeft, TimeoutError):
            pass
        except Exception:
            log.exception("answer cut short")


def _one_turns_worth(pieces: Iterator[bytes]) -> bytes:
    """Empty only at the end."""
    part, until = bytearray(), time.monotonic() + TURN_SECONDS
    for piece in pieces:
        part += piece
        if part and time.monotonic() > until:
            break
    return bytes(part)
