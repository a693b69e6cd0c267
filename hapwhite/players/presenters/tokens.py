from datetime import datetime
from typing import Annotated, TypedDict
from uuid import UUID

from hapwhite.players.models import Token


class SignedIn(TypedDict):
    id: UUID
    token: Annotated[str, "Send it as `Authorization: Bearer TOKEN`. It lasts until it is ended."]
    username: str


class TokenSummary(TypedDict):
    id: UUID
    name: str
    created_at: datetime
    current: Annotated[bool, "It is the one that this request was sent with."]
    by_link: Annotated[bool, "It was got through a sign-in link."]


def token_summary(token: Token, *, current: bool) -> TokenSummary:
    return {
        "id": token.id,
        "name": token.name,
        "created_at": token.created_at,
        "current": current,
        "by_link": token.from_link,
    }
