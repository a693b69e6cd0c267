import secrets
import time
from uuid import UUID


def new_id() -> UUID:
    """A version 7 UUID: 62 random bits keep it unguessable, and ids sort by age, which gives lists a unique order."""
    milliseconds, nanoseconds = divmod(time.time_ns(), 1_000_000)
    fraction = nanoseconds * 4096 // 1_000_000
    return UUID(int=milliseconds << 80 | 0x7 << 76 | fraction << 64 | 0b10 << 62 | secrets.randbits(62))
