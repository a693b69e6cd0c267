from datetime import timedelta
from hashlib import sha256
from urllib.parse import urlsplit

import structlog

from hapwhite.core import clock
from hapwhite.core.api.json import encode
from hapwhite.feeds.presenters.feed_events import FeedEvent
from notices.presenters.notice import Notice
from notices.services import push_keys
from notices.services.channels.channel import Channel, Send, Undelivered
from notices.services.looking import unseen_notice

# How long a push service keeps a notice with no deadline for a device that is off.
USUAL_LIFE = timedelta(days=1)
# With none, a notice is lost unless the device is awake. Google's service refuses more than four weeks.
SHORTEST_LIFE, LONGEST_LIFE = timedelta(minutes=1), timedelta(days=28)
# The service will never take this notice, but may take the next.
REFUSED = (400, 413)

log = structlog.get_logger(__name__)


class Push(Channel):
    at_once = 100
    latest_only = True

    def prepare(self, event: FeedEvent) -> Send | None:
        if not (notice := unseen_notice(event, self.subscription.owner)):
            return None
        key = push_keys.private_number()
        return lambda: self._send(notice, key)

    def _send(self, notice: Notice, key: int) -> None:
        from pywebpush import WebPusher

        from notices.services.outbound import post

        endpoint, (p256dh, auth) = self.subscription.address, self.subscription.secret.split()
        payload = encode({"title": notice.title, "body": " ".join(notice.lines), "path": notice.path})
        # Only to encrypt: pywebpush's own request would read an answer of any length.
        body = WebPusher({"endpoint": endpoint, "keys": {"p256dh": p256dh, "auth": auth}}).encode(payload)["body"]
        life = notice.deadline - clock.now() if notice.deadline else USUAL_LIFE
        headers = {
            "Authorization": push_keys.authorization(key, urlsplit(endpoint)),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(int(min(max(life, SHORTEST_LIFE), LONGEST_LIFE).total_seconds())),
            "Urgency": "high" if notice.deadline else "normal",
            # A notice takes the place of one about the same page that is still waiting for the device.
            "Topic": sha256(f"{auth}{notice.path}".encode()).hexdigest()[:32],
        }
        try:
            post(endpoint, body, headers, gone=[404, 410])
        except Undelivered as failure:
            if failure.status not in REFUSED:
                raise
            log.warning("push refused", service=urlsplit(endpoint).hostname, status=failure.status)
