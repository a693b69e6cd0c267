from collections.abc import Iterator
from typing import cast

from hapwhite_client._connection import Routes, given, segment
from hapwhite_client.shapes import Account, BrowserLink, LinkPreview, Profile, TokenSummary


class Players(Routes):
    def get(self, username: str) -> Profile:
        return cast(Profile, self._api.get(f"players/{segment(username)}/"))

    def set_password(self, password: str, *, old_password: str | None = None, username: str | None = None) -> Account:
        """The caller's own. It ends their other tokens, and makes a guest a player, under a new `username` if given."""
        body = given(password=password, old_password=old_password, username=username)
        return cast(Account, self._api.post("me/password/", body))

    def create_managed(self, username: str, *, display_name: str = "", bot: bool = False) -> Profile:
        """An account that only the caller can use, through `Client.acting_as`."""
        body = {"username": username, "display_name": display_name, "bot": bot}
        return cast(Profile, self._api.post("me/managed-players/", body))

    def list_managed(self) -> Iterator[Profile]:
        return self._api.pages("me/managed-players/")

    def rename_managed(self, username: str, display_name: str) -> Profile:
        return cast(Profile, self._api.post(f"{_managed(username)}rename/", {"display_name": display_name}))

    def remove_managed(self, username: str) -> Profile:
        """Their finished matches stay, under the made-up name that this returns."""
        return cast(Profile, self._api.post(f"{_managed(username)}remove/"))

    def link_managed(self, username: str) -> BrowserLink:
        """Its `url` signs a browser in as that player. It ends their earlier link."""
        return cast(BrowserLink, self._api.post(f"{_managed(username)}link/"))

    def block(self, username: str) -> Profile:
        """They can no longer invite the caller or accept the caller's open invitations."""
        return cast(Profile, self._api.post("me/blocks/", {"username": username}))

    def unblock(self, username: str) -> None:
        self._api.send("DELETE", f"me/blocks/{segment(username)}/")

    def list_blocked(self) -> Iterator[Profile]:
        return self._api.pages("me/blocks/")


def _managed(username: str) -> str:
    return f"me/managed-players/{segment(username)}/"


class Tokens(Routes):
    def list(self) -> Iterator[TokenSummary]:
        return self._api.pages("tokens/")

    def end(self, token_id: str) -> None:
        self._api.send("DELETE", f"tokens/{segment(token_id)}/")

    def look_at_link(self, link: str) -> LinkPreview:
        """Whose account a sign-in link opens, and whether it has been used. This does not use it."""
        return cast(LinkPreview, self._api.post("sign-in-links/look/", {"link": link}))

    def sign_out_others(self) -> Account:
        """End every token but this client's."""
        return cast(Account, self._api.post("me/sign-out-others/"))
