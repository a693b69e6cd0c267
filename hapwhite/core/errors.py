"""Refusals that any route can give."""

from collections.abc import Callable

from hapwhite.core.refusals import BadInput, Conflict, Refusal


class UnknownHost(BadInput):
    code = "unknown_host"
    detail = "This server does not answer to that host name. Its operator must set HAPWHITE_PUBLIC_URL."


class BodyTooSlow(Refusal):
    status = 408
    code = "body_too_slow"
    detail = "The request's body took too long to arrive. Send it again."


class KeyReused(Conflict):
    code = "idempotency_key_reused"
    detail = "This Idempotency-Key was used for another request. Make a new key for each new request."


class BodyTooLarge(Refusal):
    status = 413
    code = "body_too_large"
    detail = "The request's body is too large."


class TryLater(Refusal):
    """The base of the refusals that carry `Retry-After`."""

    def __init__(self, detail: str | None = None, *, wait: int = 1) -> None:
        super().__init__(detail)
        self.wait = wait


class Throttled(TryLater):
    status = 429
    code = "throttled"
    detail = "Too many requests. Wait as long as Retry-After says."


class Unavailable(TryLater):
    status = 503
    code = "unavailable"
    detail = "The server cannot use its database just now. Try again shortly, with the same Idempotency-Key."


class MendFirst(Exception):
    """A change has met work that must be committed even if the change is then refused, which would roll it back.

    The endpoint does that work in a transaction of its own, and tries the change again.
    """

    def __init__(self, mend: Callable[[], None]) -> None:
        self.mend = mend
