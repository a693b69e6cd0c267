from datetime import datetime
from typing import NamedTuple
from uuid import UUID


class Notice(NamedTuple):
    """A feed event in words for people. It passes through others' servers, so it holds no board, call or bid."""

    title: str
    lines: list[str]
    # Of the page that it leads to.
    path: str
    match_id: UUID | None = None
    deadline: datetime | None = None
    # The other player's id, if it is about an invitation.
    invitation_with: int | None = None
