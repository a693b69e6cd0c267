import json
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import ClassVar, Literal, cast

from hapwhite_client._connection import Routes, given, segment
from hapwhite_client.shapes import EntrantView, FeedEvent, Organizers, PlayerLink, RosterReport


class EventRoutes(Routes):
    """What tournaments and contests have in common."""

    _root: ClassVar[str]

    def events(self, slug: str, after: int = 0, *, follow: bool = True) -> Iterator[FeedEvent]:
        return self._api.events(self._path(slug, "events"), after, follow=follow)

    def import_roster(
        self,
        slug: str,
        roster: str | os.PathLike[str] | Iterable[Mapping[str, object]],
        *,
        dry_run: bool = False,
        columns: Mapping[str, str | int | None] | None = None,
        encoding: str | None = None,
        heading_line: int | None = None,
        skip: Iterable[int] = (),
    ) -> RosterReport:
        """`roster` is the path of a CSV, xlsx or ods file, or rows of `username`, `display_name` and `seeding`.

        For a file, `columns` says which is which, by heading or by number from 1: `{"username": "Your name"}`.
        `skip` leaves out rows, by the numbers that a spreadsheet gives them.
        """
        choices = given(
            columns=json.dumps(dict(columns)) if columns else None,
            encoding=encoding,
            heading_line=heading_line,
            skip=_listed(skip),
        )
        path = self._path(slug, "roster")
        if isinstance(roster, str | os.PathLike):
            file = Path(roster)
            return cast(RosterReport, self._api.upload(path, file.name, file.read_bytes(), dry_run=dry_run, **choices))
        return cast(
            RosterReport, self._api.post(path, {"rows": [dict(row) for row in roster], "dry_run": dry_run} | choices)
        )

    def import_entrants(
        self, slug: str, earlier: str, *, dry_run: bool = False, skip: Iterable[int] = ()
    ) -> RosterReport:
        """Enter those who stayed in the `earlier` event, seeded by the season's table."""
        body = given(entrants_from=earlier, dry_run=dry_run, skip=_listed(skip))
        return cast(RosterReport, self._api.post(self._path(slug, "roster"), body))

    def entrants(self, slug: str) -> Iterator[EntrantView]:
        return self._api.pages(self._path(slug, "entrants"))

    def enter(
        self, slug: str, username: str | None = None, *, display_name: str | None = None, seeding: int | None = None
    ) -> EntrantView:
        """Sign the caller up, or as an organizer, anybody."""
        body = given(username=username, display_name=display_name, seeding=seeding)
        return cast(EntrantView, self._api.post(self._path(slug, "entrants"), body))

    def change_entrant(self, slug: str, username: str, **changes: str | int | None) -> EntrantView:
        """Takes `display_name`, and `seeding`, which may be None."""
        return cast(EntrantView, self._api.post(self._path(slug, "entrants", username, "change"), changes))

    def withdraw(self, slug: str, username: str) -> EntrantView:
        return cast(EntrantView, self._api.post(self._path(slug, "entrants", username, "withdraw")))

    def make_link(self, slug: str, username: str, *, revoke_others: bool | None = None) -> PlayerLink:
        """A private sign-in link that works once, for an account that the caller's roster made.

        An account that is signed in needs `revoke_others`, which signs everyone out and clears what they attached.
        """
        body = given(revoke_others=revoke_others)
        return cast(PlayerLink, self._api.post(self._path(slug, "entrants", username, "link"), body))

    def make_links(self, slug: str) -> list[PlayerLink]:
        return list(self._api.post(self._path(slug, "links"))["results"])

    def add_organizer(self, slug: str, username: str, *, invite: bool | None = None) -> Organizers:
        """With `invite`, they need not be an organizer, and gain this event alone."""
        return cast(Organizers, self._api.post(self._path(slug, "organizers"), given(username=username, invite=invite)))

    def remove_organizer(self, slug: str, username: str) -> None:
        self._api.send("DELETE", self._path(slug, "organizers", username))

    def csv(self, slug: str, table: Literal["standings", "entrants"]) -> bytes:
        return self._api.download(self._path(slug, table), format="csv")

    def _path(self, *parts: object) -> str:
        return self._root + "".join(f"{segment(part)}/" for part in parts)


def _listed(numbers: Iterable[int]) -> str | None:
    return ",".join(map(str, numbers)) or None
