"""What a relay needs: passing messages on, hearing the host, and keeping its people."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import cast
from urllib.parse import parse_qsl

from hapwhite_client._connection import API_PATH, Routes, given, segment
from hapwhite_client._errors import ApiError
from hapwhite_client._matches import match_path
from hapwhite_client.shapes import ChatAnswer, CommandView, Holder, Reach, RelayEvent, Shown

_FEED = "me/managed-players/events/"


def _holder_path(slug: str) -> str:
    return f"tournaments/{segment(slug)}/channel/"


class Chat(Routes):
    def send(
        self,
        text: str,
        *,
        key: str | None = None,
        public: bool | None = None,
        match: str | None = None,
        channel: str | None = None,
        mentions: Sequence[str] | None = None,
        moderator: bool | None = None,
        addressed: bool | None = None,
        pressed: bool | None = None,
        sent_at: datetime | None = None,
        options: Mapping[str, object] | None = None,
    ) -> ChatAnswer:
        """Pass on a message, acting as its writer. A refused command is an answer too, with a `reply` to post.

        With the message's own id as `key`, one that is delivered twice counts once.
        """
        where = given(public=public, match=match, channel=channel, sent_at=sent_at and sent_at.isoformat())
        how = given(mentions=mentions, moderator=moderator, addressed=addressed, pressed=pressed, options=options)
        body = {"text": text, **where, **how}
        try:
            return cast(ChatAnswer, self._api.post("commands/", body, key=key))
        except ApiError as refusal:
            if "reply" not in refusal.body:
                raise
            return cast(ChatAnswer, refusal.body)

    def commands(self) -> list[CommandView]:
        """Every command that the server knows, from which a relay can make its service's own."""
        return cast(list[CommandView], self._api.get("commands/")["results"])

    def picture(self, image: str) -> bytes:
        """The PNG at the `image` of an answer or an event."""
        path, _, query = image.partition("?")
        if not (path.startswith(API_PATH) and path.endswith("/picture.png")):
            raise ValueError(f'"{image}" is not the path of a picture.')
        return self._api.download(path.removeprefix(API_PATH), **dict(parse_qsl(query)))

    def out_of_reach(self, match_id: str, out_of_reach: bool) -> Reach:
        """Acting as the player: whether a secret of theirs cannot be delivered. The deadlines wait meanwhile."""
        return cast(Reach, self._api.post(f"{match_path(match_id)}out-of-reach/", {"out_of_reach": out_of_reach}))

    def hand_over(self, slug: str, *, relay: str, channel: str) -> Holder:
        """As an organizer: let the hosts of a relay's channel run your tournament."""
        return cast(Holder, self._api.post(_holder_path(slug), {"relay": relay, "channel": channel}))

    def holder(self, slug: str) -> Holder:
        return cast(Holder, self._api.get(_holder_path(slug)))

    def take_back(self, slug: str) -> None:
        self._api.delete(_holder_path(slug))

    def shown(self, match_id: str, number: int, at: datetime) -> Shown:
        """Acting as the player: `at` is the chat service's stamp on the message with that board's picture."""
        return cast(Shown, self._api.post(f"{match_path(match_id)}boards/{number}/shown/", {"at": at.isoformat()}))

    def events(self, after: int = 0, *, follow: bool = True) -> Iterator[RelayEvent]:
        """As the relay itself: all that a host would say unasked to any of its players, once and in order."""
        return cast(Iterator[RelayEvent], self._api.events(_FEED, after, follow=follow))

    def poll(self, after: int = 0, *, wait: float = 0) -> list[RelayEvent]:
        """The next of those events, for a relay with a loop of its own. Empty if none comes within `wait` seconds."""
        return cast(list[RelayEvent], self._api.poll(_FEED, after, wait))
