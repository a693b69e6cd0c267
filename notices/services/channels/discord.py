from http import HTTPStatus
from importlib.metadata import version

from django.utils.encoding import iri_to_uri

from hapwhite.core.api.json import encode
from hapwhite.core.links import public_link
from hapwhite.feeds.presenters.feed_events import FeedEvent
from notices.presenters.for_events import announcement_of
from notices.presenters.for_players import notice_of
from notices.presenters.notice import Notice
from notices.rules.discord import FORUM_NEEDS_THREAD, message
from notices.services.channels.channel import Channel, Send, Undelivered

SUPPRESS_EMBEDS = 1 << 2


class Discord(Channel):
    at_once = 100

    def prepare(self, event: FeedEvent) -> Send | None:
        hook = self.subscription
        notice = announcement_of(event, hook.event) if hook.event else notice_of(event, hook.owner)
        return (lambda: self._send(notice)) if notice else None

    def _send(self, notice: Notice) -> None:
        from notices.services.outbound import post

        content = message(notice.title, notice.lines, public_link(notice.path))
        body = encode({"content": content, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS})
        # Discord may block any other form.
        agent = f"DiscordBot ({iri_to_uri(public_link('/'))}, {version('hapwhite')})"
        headers = {"Content-Type": "application/json", "User-Agent": agent}
        try:
            # Without `wait`, Discord reports no error for a message that it fails to save.
            post(self.subscription.address, body, headers, gone=[401, 404], query={"wait": "true"})
        except Undelivered as failure:
            if failure.status == HTTPStatus.BAD_REQUEST:
                raise Undelivered(f"Discord refused the message. {FORUM_NEEDS_THREAD}") from None
            raise
