"""Rate limits: shared through Redis when it is in reach, and otherwise counted by each process."""

import ipaddress
import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from django.conf import settings
from django.http import HttpRequest
from limits import RateLimitItem, RateLimitItemPerDay, RateLimitItemPerMinute
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter

from hapwhite.core import redis
from hapwhite.core.errors import Throttled

T = TypeVar("T")

local_counts = MemoryStorage()


@dataclass(frozen=True)
class Rate:
    name: str
    limit: RateLimitItem

    def count(self, *who: str) -> None:
        """Count one more, and refuse it if that is over the limit."""
        if settings.THROTTLE and not _ask(lambda limiter: limiter.hit(self.limit, self.name, *who)):
            raise self._refusal(who)

    def check(self, *who: str) -> None:
        """Refuse if the limit is used up, and count nothing."""
        if settings.THROTTLE and not _ask(lambda limiter: limiter.test(self.limit, self.name, *who)):
            raise self._refusal(who)

    def _refusal(self, who: tuple[str, ...]) -> Throttled:
        window = _ask(lambda limiter: limiter.get_window_stats(self.limit, self.name, *who))
        wait = max(1, math.ceil(window.reset_time - time.time()))
        return Throttled(f"Too many {self.name}: the limit is {self.limit}. Try again in {wait} s.", wait=wait)


class Allowance:
    """So many a day of something that is stored for good. A rate alone would let one account fill the disk.

    An account can make managed players without end, so they also share one larger allowance.
    """

    def __init__(self, name: str, amount: int) -> None:
        self.each = Rate(name, RateLimitItemPerDay(amount))
        self.shared = Rate(f"{name} by one account's managed players", RateLimitItemPerDay(10 * amount))

    def count(self, caller: Any) -> None:
        self.each.count(str(caller.pk))
        if caller.manager_id:
            self.shared.count(str(caller.manager_id))


READS = Rate("reads", RateLimitItemPerMinute(1200))
VISITOR_READS = Rate("reads without a token", RateLimitItemPerMinute(3000))
MOVES = Rate("moves", RateLimitItemPerMinute(1200))
# Any POST but a game's moves. Those are bounded by the number of games, and their refusals must never last a day.
CHANGES = Allowance("changes", 20_000)


def address_of(request: HttpRequest) -> str:
    return subscriber_at(request.META.get("REMOTE_ADDR", ""))


def subscriber_at(address: str) -> str:
    """One IPv6 subscriber holds a whole /64, so that counts as one address."""
    if ":" not in address:
        return address
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.ip_network((parsed, 64), strict=False))


def _ask(question: Callable[[FixedWindowRateLimiter], T]) -> T:
    if redis.reachability.up:
        from redis import RedisError

        try:
            return question(_shared_limiter())
        except RedisError as error:
            redis.reachability.lose(error)
    return question(FixedWindowRateLimiter(local_counts))


@cache
def _shared_limiter() -> FixedWindowRateLimiter:
    return FixedWindowRateLimiter(RedisStorage(settings.REDIS_URL, connection_pool=redis.client().connection_pool))
