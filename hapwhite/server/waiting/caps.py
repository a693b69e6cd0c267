"""Caps the readers that one player or one address keeps waiting."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from uuid import uuid4

from django.conf import settings

from hapwhite.core import clock, redis
from hapwhite.feeds.api.following import Following
from hapwhite.server.errors import TooManyStreams

STREAMS_FOR_PLAYER = 50
STREAMS_FROM_ADDRESS = 500

_SHARED_KEY = "hapwhite:streams"
_STALE_SECONDS = 5


class Caps:
    """Each process counts its own. With Redis they swap counts every second, and a dead process's soon go stale."""

    def __init__(self) -> None:
        self._id = uuid4().hex
        self._here: Counter[str] = Counter()
        self._elsewhere: Counter[str] = Counter()

    @contextmanager
    def admit(self, reader: Following) -> Iterator[None]:
        limits = {f"address {reader.address}": STREAMS_FROM_ADDRESS}
        if reader.player_id:
            limits[f"player {reader.player_id}"] = STREAMS_FOR_PLAYER
        if settings.THROTTLE and any(self._here[key] + self._elsewhere[key] >= most for key, most in limits.items()):
            raise TooManyStreams(wait=5)
        self._here.update(limits.keys())
        try:
            yield
        finally:
            for key in limits:
                self._here[key] -= 1
                if not self._here[key]:
                    del self._here[key]

    def share(self) -> None:
        elsewhere: Counter[str] = Counter()
        if settings.THROTTLE and redis.reachability.up:
            from redis import RedisError

            with suppress(RedisError):
                elsewhere = self._swap_counts()
        self._elsewhere = elsewhere

    def _swap_counts(self) -> Counter[str]:
        now, pipeline = clock.now().timestamp(), redis.client().pipeline()
        pipeline.hset(_SHARED_KEY, self._id, json.dumps([now, dict(self._here)]))
        pipeline.hgetall(_SHARED_KEY)
        elsewhere: Counter[str] = Counter()
        for process, report in pipeline.execute()[1].items():
            at, counts = json.loads(report)
            if now - at > _STALE_SECONDS:
                redis.client().hdel(_SHARED_KEY, process)
            elif process.decode() != self._id:
                elsewhere.update(counts)
        return elsewhere
