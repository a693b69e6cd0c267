from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from typing import Self, cast

import httpx

from hapwhite_client._chat import Chat
from hapwhite_client._connection import API_PATH, Connection
from hapwhite_client._contests import Contests
from hapwhite_client._errors import ApiError
from hapwhite_client._isinglass import Isinglass
from hapwhite_client._leaderboards import Leaderboards
from hapwhite_client._matches import Matches
from hapwhite_client._notices import Notices
from hapwhite_client._players import Players, Tokens
from hapwhite_client._profiles import Profiles
from hapwhite_client._rulings import Rulings
from hapwhite_client._seasons import Seasons
from hapwhite_client._tournaments import Tournaments
from hapwhite_client._training import DailyBoards, Sprints
from hapwhite_client.shapes import FeedEvent, Health, Me

# Each feed that is followed holds a connection. Under any cap, enough of them would keep a move waiting for one.
_NO_LIMITS = httpx.Limits(max_connections=None, max_keepalive_connections=None)


class Client:
    """One caller's way to one server. Threads may share it.

    A request that gets no answer within `timeout` seconds, or is told to come back later, is sent again under the same
    idempotency key, for up to `patience` seconds. `transport` is for httpx's own settings, such as a private CA.
    It brings its own cap on connections: to follow many feeds, give it `limits=httpx.Limits()`, which has none.
    """

    def __init__(
        self,
        url: str,
        token: str | None = None,
        *,
        timeout: float = 30,
        patience: float = 120,
        transport: httpx.BaseTransport | None = None,
    ) -> None:
        if not url.startswith(("http://", "https://")):
            raise ValueError(f'A server\'s address begins with http:// or https://, and "{url}" does not.')
        base_url = url.rstrip("/").removesuffix(API_PATH.rstrip("/")) + API_PATH
        headers = {"User-Agent": "hapwhite-client"}
        http = httpx.Client(base_url=base_url, transport=transport, headers=headers, limits=_NO_LIMITS)
        self._api = Connection(http, timeout, patience, token)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._api.closed.set()
        self._api.http.close()

    @property
    def token(self) -> str | None:
        return self._api.token

    @property
    def matches(self) -> Matches:
        return Matches(self._api)

    @property
    def chat(self) -> Chat:
        return Chat(self._api)

    @property
    def isinglass(self) -> Isinglass:
        return Isinglass(self._api)

    @property
    def sprints(self) -> Sprints:
        return Sprints(self._api)

    @property
    def daily(self) -> DailyBoards:
        return DailyBoards(self._api)

    @property
    def tournaments(self) -> Tournaments:
        return Tournaments(self._api)

    @property
    def contests(self) -> Contests:
        return Contests(self._api)

    @property
    def seasons(self) -> Seasons:
        return Seasons(self._api)

    @property
    def rulings(self) -> Rulings:
        return Rulings(self._api)

    @property
    def leaderboards(self) -> Leaderboards:
        return Leaderboards(self._api)

    @property
    def notices(self) -> Notices:
        return Notices(self._api)

    @property
    def players(self) -> Players:
        return Players(self._api)

    @property
    def profiles(self) -> Profiles:
        return Profiles(self._api)

    @property
    def tokens(self) -> Tokens:
        return Tokens(self._api)

    def sign_up(self, username: str, password: str, *, bot: bool = False, display_name: str = "") -> None:
        """Make an account and use it. If it exists with this password, sign in, so that a script can run twice."""
        body = {"username": username, "password": password, "bot": bot, "display_name": display_name}
        try:
            self._take_token("players/", body)
        except ApiError as refusal:
            if refusal.code != "username_taken":
                raise
            try:
                self.sign_in(username, password)
            except ApiError as failure:
                raise (refusal if failure.code == "sign_in_failed" else failure) from None

    def sign_up_as_guest(self, display_name: str = "") -> None:
        self._take_token("guests/", {"display_name": display_name})

    def sign_in(self, username: str, password: str, *, token_name: str = "") -> None:
        self._take_token("tokens/", {"username": username, "password": password, "name": token_name})

    def sign_in_by_link(self, link: str, *, token_name: str = "") -> None:
        self._take_token("tokens/", {"link": link, "name": token_name})

    def sign_out(self) -> None:
        self._api.send("DELETE", "tokens/current/")
        self._api.token = None

    def acting_as(self, username: str) -> Self:
        """A client for one of this account's managed players. It shares this one's connections."""
        managed = copy(self)
        managed._api = replace(self._api, acting_as=username)
        return managed

    def me(self) -> Me:
        return cast(Me, self._api.get("me/"))

    def events(self, after: int = 0, *, follow: bool = True) -> Iterator[FeedEvent]:
        """What others did in the caller's games: each event once and in order. Without `follow`, only those so far."""
        return self._api.events("me/events/", after, follow=follow)

    def health(self) -> Health:
        return cast(Health, self._api.get("health/"))

    def _take_token(self, path: str, body: dict[str, object]) -> None:
        # With no token, for an old one that has been ended would be refused.
        visitor = replace(self._api, token=None, acting_as=None)
        self._api.token = visitor.post(path, body)["token"]
