import builtins
from collections.abc import Mapping
from typing import cast

from hapwhite_client._connection import Connection, Routes, given, segment
from hapwhite_client.shapes import NewWebhook, NoticeChannels, PushDevice, SignedIn, Webhook


class Webhooks:
    """Those of one feed."""

    def __init__(self, connection: Connection, path: str) -> None:
        self._api, self._path = connection, path

    def add(self, url: str) -> NewWebhook:
        """Keep the answer's `secret`, which is not shown again. The same `url` again renews that webhook."""
        return cast(NewWebhook, self._api.post(self._path, {"url": url}))

    def list(self) -> builtins.list[Webhook]:
        return list(self._api.get(self._path)["results"])

    def end(self, webhook_id: str) -> None:
        self._api.send("DELETE", f"{self._path}{segment(webhook_id)}/")


class Notices(Routes):
    @property
    def webhooks(self) -> Webhooks:
        return Webhooks(self._api, "me/webhooks/")

    def tournament_webhooks(self, slug: str) -> Webhooks:
        return Webhooks(self._api, f"tournaments/{segment(slug)}/webhooks/")

    def contest_webhooks(self, slug: str) -> Webhooks:
        return Webhooks(self._api, f"isinglass/contests/{segment(slug)}/webhooks/")

    def channels(self) -> NoticeChannels:
        return cast(NoticeChannels, self._api.get("me/notices/"))

    def choose(self, *, email: bool) -> NoticeChannels:
        return cast(NoticeChannels, self._api.post("me/notices/", {"email": email}))

    def look_at(self, match_id: str) -> int | None:
        """Spares the caller push and mail of that match so far. Returns the seconds after which to say so again."""
        return cast(int | None, self._api.post(f"matches/{segment(match_id)}/looking/")["again_in_seconds"])

    def push_key(self) -> str:
        return str(self._api.get("push-key/")["key"])

    def add_device(self, subscription: Mapping[str, object]) -> PushDevice:
        """`subscription` is a browser's `PushSubscription`, as JSON."""
        return cast(PushDevice, self._api.post("me/push-devices/", subscription))

    def end_device(self, device_id: str) -> None:
        self._api.send("DELETE", f"me/push-devices/{segment(device_id)}/")

    def set_email(self, address: str, *, password: str | None = None) -> NoticeChannels:
        return cast(NoticeChannels, self._api.post("me/email/", given(address=address, password=password)))

    def resend_confirmation(self) -> NoticeChannels:
        return cast(NoticeChannels, self._api.post("me/email/resend/"))

    def remove_email(self) -> None:
        self._api.send("DELETE", "me/email/")

    def confirm_email(self, code: str) -> None:
        """A `code`, here and below, is the part after the # of a link in a mail."""
        self._api.post("email/confirm/", {"code": code})

    def unsubscribe(self, code: str) -> None:
        self._api.post("email/unsubscribe/", {"code": code})

    def offers_password_reset(self) -> bool:
        return bool(self._api.get("password-resets/")["offered"])

    def ask_for_password_reset(self, address: str) -> None:
        self._api.post("password-resets/", {"address": address})

    def reset_password(self, code: str, password: str) -> SignedIn:
        """Every earlier token of that account ends. Make a new `Client` with the one in the answer."""
        return cast(SignedIn, self._api.post("password-resets/finish/", {"code": code, "password": password}))
