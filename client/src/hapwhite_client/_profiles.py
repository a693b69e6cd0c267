from datetime import datetime
from typing import cast

from hapwhite_client._connection import Routes, given, segment
from hapwhite_client._errors import ApiError
from hapwhite_client._matches import match_path
from hapwhite_client.shapes import Account, AccountExport, MatchRatings, PlayerStats


class Profiles(Routes):
    def stats(self, username: str, *, against: str | None = None, before: datetime | str | None = None) -> PlayerStats:
        """Only the caller's own counts private matches. For more of a series, pass its `earlier` as `before`."""
        moment = before.isoformat() if isinstance(before, datetime) else before
        return cast(PlayerStats, self._api.get(f"players/{segment(username)}/stats/", against=against, before=moment))

    def rating_changes(self, match_id: str) -> MatchRatings:
        return cast(MatchRatings, self._api.get(f"{match_path(match_id)}ratings/"))

    def set_display_name(self, display_name: str) -> Account:
        return cast(Account, self._api.post("me/profile/", {"display_name": display_name}))

    def export(self) -> AccountExport:
        """The caller's account, games and records."""
        return cast(AccountExport, self._api.get("me/export/"))

    def delete_account(self, password: str | None = None) -> None:
        """The caller's own, for good. It concedes whatever is under way."""
        # A try whose answer is lost ends the token. Only once the token is known to work can a refusal mean that.
        self._api.get("me/")
        try:
            self._api.post("me/delete/", given(password=password))
        except ApiError as refusal:
            if refusal.code not in ("authentication_failed", "not_your_player"):
                raise
        if self._api.acting_as is None:
            self._api.token = None
