"""The one source of time. Hosts that share a PostgreSQL all go by its clock."""

import subprocess
import sys
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from typing import NamedTuple
from uuid import UUID

MILLISECOND = timedelta(milliseconds=1)

_correction = timedelta()


def now() -> datetime:
    """In whole milliseconds, so that the stamps in an answer give exactly the durations beside them."""
    moment = datetime.now(UTC) + _correction
    return moment.replace(microsecond=moment.microsecond // 1000 * 1000)


def follow(read_shared_clock: Callable[[], datetime]) -> None:
    """The shared clock was read somewhere between the question and the answer, and ours is moved only if it says
    otherwise. So a slow answer does no harm, and what error is left is at most the quickest way there or back."""
    global _correction
    asked = now()
    shared = read_shared_clock()
    answered = now() + MILLISECOND
    _correction += shared - max(asked, min(shared, answered))


class Reading(NamedTuple):
    """A moment on two clocks. The system's can be stepped. The steady one cannot, but lasts one boot of one host."""

    at: datetime
    boot: UUID | None = None
    steady_ms: int = 0

    def ms_since(self, earlier: "Reading") -> int:
        if self.boot and self.boot == earlier.boot:
            return self.steady_ms - earlier.steady_ms
        return (self.at - earlier.at) // MILLISECOND


def read(ahead_ms: int = 0) -> Reading:
    return Reading(now() + ahead_ms * MILLISECOND, this_boot(), steady_ms() + ahead_ms)


def steady_ms() -> int:
    """The same in all of a host's processes. Unlike `time.monotonic`, it runs on while the host sleeps."""
    if sys.platform == "linux":
        return time.clock_gettime_ns(time.CLOCK_BOOTTIME) // 1_000_000
    if sys.platform == "darwin":
        return time.clock_gettime_ns(time.CLOCK_MONOTONIC_RAW) // 1_000_000
    return time.perf_counter_ns() // 1_000_000


@cache
def this_boot() -> UUID | None:
    if sys.platform == "linux":
        return UUID(Path("/proc/sys/kernel/random/boot_id").read_text().strip())
    if sys.platform == "darwin":
        return UUID(subprocess.check_output(["/usr/sbin/sysctl", "-n", "kern.bootsessionuuid"], text=True).strip())
    return None
