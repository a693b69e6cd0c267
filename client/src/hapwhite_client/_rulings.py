from collections.abc import Iterator
from typing import cast

from hapwhite_client._connection import Routes
from hapwhite_client._matches import match_path
from hapwhite_client.shapes import MatchView, ReviewView, RulingOutcome, RulingView


class Rulings(Routes):
    def ask_for_review(self, match_id: str, reason: str) -> MatchView:
        """As a player. It holds the deadlines and the tile award until there is a ruling."""
        return cast(MatchView, self._api.post(f"{match_path(match_id)}reviews/", {"reason": reason}))

    def reviews(self, match_id: str) -> Iterator[ReviewView]:
        return self._api.pages(f"{match_path(match_id)}reviews/")

    def open_reviews(self) -> Iterator[ReviewView]:
        """Those that wait for a ruling which the caller may make."""
        return self._api.pages("reviews/")

    def make(self, match_id: str, kind: str, reason: str, *, dry_run: bool = False, **terms: object) -> RulingOutcome:
        """`terms` are the kind's own fields, such as `seconds` for "extend" or `winner` for "set_result"."""
        body = {"kind": kind, "reason": reason, "dry_run": dry_run, **terms}
        return cast(RulingOutcome, self._api.post(f"{match_path(match_id)}rulings/", body))

    def list(self, match_id: str) -> Iterator[RulingView]:
        return self._api.pages(f"{match_path(match_id)}rulings/")
