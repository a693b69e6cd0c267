"""Redis as an aid that may be absent or down at any moment."""

from functools import cache

import redis
from django.conf import settings
from redis.backoff import NoBackoff
from redis.retry import Retry

TIMEOUT_SECONDS = 0.25


@cache
def client() -> redis.Redis:
    return redis.Redis.from_url(
        settings.REDIS_URL,
        socket_timeout=TIMEOUT_SECONDS,
        socket_connect_timeout=TIMEOUT_SECONDS,
        retry=Retry(NoBackoff(), 1),
    )


class Reachability:
    """What was last seen of Redis. Requests consult this rather than each wait out a timeout."""

    def __init__(self) -> None:
        self.up = bool(settings.REDIS_URL)

    def probe(self) -> None:
        try:
            self.up = bool(settings.REDIS_URL and client().ping())
        except redis.RedisError:
            self.up = False


reachability = Reachability()
