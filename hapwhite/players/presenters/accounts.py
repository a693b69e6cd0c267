from datetime import datetime
from typing import Annotated, TypedDict

from hapwhite.players.models import Player


class Profile(TypedDict):
    username: str
    display_name: Annotated[str, "What to show. It cannot be taken for another player's."]
    bot: Annotated[bool, "A program plays for this account, which is ranked apart."]
    guest: Annotated[bool, "The account has a made-up username and no password, and its games are unrated."]
    created_at: datetime


class Account(Profile):
    organizer: Annotated[bool, "They can sign in to the admin, as an organizer or a co-host."]
    has_password: bool
    managed: Annotated[bool, "A relay plays for this account. It can have no password."]


def profile_of(player: Player) -> Profile:
    return {
        "username": player.username,
        "display_name": player.shown_name,
        "bot": player.is_bot,
        "guest": player.is_guest,
        "created_at": player.created_at,
    }


def account_of(player: Player) -> Account:
    return {
        **profile_of(player),
        "organizer": player.is_staff,
        "has_password": player.has_usable_password(),
        "managed": player.manager_id is not None,
    }


class SignedUp(TypedDict):
    username: str
    token: str
