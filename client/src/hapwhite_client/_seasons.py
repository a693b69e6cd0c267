from collections.abc import Iterator
from typing import cast

from hapwhite_client._connection import Routes, given, segment
from hapwhite_client.shapes import Organizers, SeasonStandingsRow, SeasonSummary, SeasonView


class Seasons(Routes):
    """A tournament or a contest joins a season with its setting `season`."""

    def create(self, slug: str, name: str, **settings: object) -> SeasonView:
        """`settings` are `points`, a list by place, and `best_events`."""
        return cast(SeasonView, self._api.post(_path(), {"slug": slug, "name": name, **settings}))

    def change(self, slug: str, **settings: object) -> SeasonView:
        return cast(SeasonView, self._api.post(_path(slug, "settings"), settings))

    def get(self, slug: str) -> SeasonView:
        return cast(SeasonView, self._api.get(_path(slug)))

    def list(self) -> Iterator[SeasonSummary]:
        return self._api.pages(_path())

    def standings(self, slug: str) -> Iterator[SeasonStandingsRow]:
        return self._api.pages(_path(slug, "standings"))

    def csv(self, slug: str) -> bytes:
        return self._api.download(_path(slug, "standings"), format="csv")

    def add_organizer(self, slug: str, username: str, *, invite: bool | None = None) -> Organizers:
        return cast(Organizers, self._api.post(_path(slug, "organizers"), given(username=username, invite=invite)))

    def remove_organizer(self, slug: str, username: str) -> None:
        self._api.send("DELETE", _path(slug, "organizers", username))


def _path(*parts: str) -> str:
    return "seasons/" + "".join(f"{segment(part)}/" for part in parts)
