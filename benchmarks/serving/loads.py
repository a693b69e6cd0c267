"""Load on a server, from a process of its own so that it does not delay the client that measures."""

import asyncio
import multiprocessing
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from benchmarks.serving import play
from benchmarks.serving.wire import Wire

CROWD = 150
SETTLE_SECONDS = 3


@contextmanager
def beside(load: Callable[..., Awaitable[None]], *arguments: object) -> Iterator[None]:
    """`load` must go on until it is killed."""
    process = multiprocessing.Process(target=_run, args=(load, *arguments), daemon=True)
    process.start()
    try:
        time.sleep(SETTLE_SECONDS)
        yield
        if not process.is_alive():
            raise RuntimeError("The load stopped early, so the figure above is not of a loaded server.")
    finally:
        process.kill()
        process.join()


def _run(load: Callable[..., Awaitable[None]], *arguments: object) -> None:
    asyncio.run(load(*arguments))


async def players(port: int) -> None:
    await play.crowd(port, CROWD, lambda _: False)


async def readers(port: int, path: str, count: int) -> None:
    async def read(reader: Wire) -> None:
        while True:
            await reader.get_bytes(path)

    await asyncio.gather(*(read(Wire(port)) for _ in range(count)))


async def sender(port: int, request: bytes, status: int) -> None:
    """Sends the same bytes again and again, each time on a new connection, until they are answered."""
    while True:
        incoming, outgoing = await asyncio.open_connection("127.0.0.1", port)
        outgoing.write(request)
        answer = await incoming.readline()
        outgoing.transport.abort()
        if int(answer.split()[1]) != status:
            raise RuntimeError(f"Expected {status}, and got {answer!r}.")


async def repeaters(port: int, request: bytes, count: int) -> None:
    """Keeps that many of one request waiting. It must ask for the connection to be closed, which ends its answer."""

    async def repeat() -> None:
        while True:
            incoming, outgoing = await asyncio.open_connection("127.0.0.1", port)
            outgoing.write(request)
            if not (answer := await incoming.readline()).startswith(b"HTTP/1.1 2"):
                raise RuntimeError(f"Expected success, and got {answer!r}.")
            while await incoming.read(1 << 16):
                pass
            outgoing.close()

    await asyncio.gather(*(repeat() for _ in range(count)))
