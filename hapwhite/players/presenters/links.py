from typing import Annotated, TypedDict

from hapwhite.players.models import SignInLink
from hapwhite.players.presenters.accounts import Profile, profile_of


class LinkPreview(TypedDict):
    player: Profile
    used: Annotated[bool, "Someone has signed in to the account since the link was made, so it no longer works."]
    removes_password: Annotated[bool, "The account has a password, which using the link would remove."]


def link_preview(link: SignInLink) -> LinkPreview:
    return {
        "player": profile_of(link.player),
        "used": link.used,
        "removes_password": not link.used and link.player.has_usable_password(),
    }
