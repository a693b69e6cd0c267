"""The ways in which a request is turned down. Plain Python, so that the rules can raise them too.

Each app declares its own in an `errors.py`, one class a code. A released code never changes.
"""

from collections.abc import Sequence
from typing import ClassVar


class Refusal(Exception):
    """`detail` tells a person what to do; `attr` names the field at fault, if one is."""

    status: ClassVar[int]
    code: ClassVar[str]
    detail: str
    attr: str | None = None

    def __init__(self, detail: str | None = None, *, attr: str | None = None) -> None:
        self.detail = detail or self.detail
        self.attr = attr or self.attr
        super().__init__(self.detail)

    def faults(self) -> Sequence["Refusal"]:
        """What the answer lists. A refusal that names several faults at once overrides this."""
        return [self]


class BadInput(Refusal):
    status = 400
    code = "invalid"
    detail = "A value has the wrong type or form."


class Forbidden(Refusal):
    status = 403
    code = "permission_denied"
    detail = "You may see this, but not do it."


class NotFound(Refusal):
    """Raise it with no detail: a hidden thing and a missing one must answer with the same bytes."""

    status = 404
    code = "not_found"
    detail = "Not found."


class Conflict(Refusal):
    """The base of every move that does not fit the state."""

    status = 409
