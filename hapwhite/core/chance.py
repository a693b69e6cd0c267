"""Chance that anyone can reproduce from a seed and a label, in any language and any Python version.

Block k of a stream is the SHA-256 of the UTF-8 text `seed/label/k`, with k counting from 0. Each block is cut into
four big-endian 64-bit words, and every draw uses up one word. Stored games depend on this: it must never change.
"""

import hashlib
import secrets
import struct
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import TypeVar

T = TypeVar("T")

_BLOCK = struct.Struct(">4Q")


def new_seed() -> str:
    return secrets.token_hex(16)


def seed_hash(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


def _words(prefix: str) -> Iterator[int]:
    for block in count():
        yield from _BLOCK.unpack(hashlib.sha256(f"{prefix}/{block}".encode()).digest())


class Chance:
    """One stream of draws. `Chance(seed, "board", 3)` has the label `board/3`."""

    def __init__(self, seed: str, *label: str | int) -> None:
        self._words = _words("/".join((seed, *map(str, label))))

    def below(self, limit: int) -> int:
        # With 64-bit words and limits as small as ours, the remainder's bias is too slight to ever observe.
        return next(self._words) % limit

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return (next(self._words) >> 11) / (1 << 53)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def sample(self, options: Iterable[T], size: int) -> list[T]:
        """Take `size` of the options one by one, each from those that are left, which keep their order."""
        left = list(options)
        return [left.pop(self.below(len(left))) for _ in range(size)]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        everything = list(options)
        return self.sample(everything, len(everything))
