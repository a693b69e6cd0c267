import asyncio
import signal
from collections.abc import Callable
from functools import partial
from typing import Any


def when_told_to_stop(callback: Callable[[], None]) -> None:
    """ASGI tells an application of a shutdown only once its answers have ended, and a stream never ends unasked."""
    loop = asyncio.get_running_loop()

    def tell_both(uvicorns_handler: Callable[..., None], *arguments: Any) -> None:
        loop.call_soon_threadsafe(callback)
        uvicorns_handler(*arguments)

    for number in (signal.SIGINT, signal.SIGTERM):
        if callable(handler := signal.getsignal(number)):
            signal.signal(number, partial(tell_both, handler))
