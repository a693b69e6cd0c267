from uuid import UUID

from hapwhite.core.api.inputs import Input, Text
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.lanes import Lane
from hapwhite.core.refusals import NotFound
from hapwhite.players.api.endpoints import Endpoint
from notices.loading import hooks_of, own
from notices.models import Subscription
from notices.models.subscription import ADDRESS_LENGTH, SubscriptionQuerySet
from notices.presenters.subscriptions import NewWebhook, Webhooks, webhook_view, webhooks_view
from notices.rules.discord import FORUM_NEEDS_THREAD
from notices.services.subscribing import add_webhook
from tournaments.api.endpoints import EventEndpoint
from tournaments.models import Contest, Event, Tournament


class WebhookInput(Input):
    url = Text(
        max_length=ADDRESS_LENGTH,
        help_text=f"A public address. A Discord channel's webhook gets words instead. {FORUM_NEEDS_THREAD}",
    )


def _with_secret(hook: Subscription) -> NewWebhook:
    return {**webhook_view(hook), "secret": hook.secret}


def end(subscriptions: SubscriptionQuerySet, key: UUID) -> None:
    ended, _ = subscriptions.filter(pk=key).delete()
    if not ended:
        raise NotFound


class MyWebhooksEndpoint(Endpoint):
    tag = "Notices"

    @Operation("list_my_webhooks")
    def get(self) -> Webhooks:
        return webhooks_view(own(self.player).hooks())

    @Operation("add_my_webhook", body=WebhookInput, status=201, lane=Lane.SLOW, gives_secret=True)
    def post(self, body: Fields) -> NewWebhook:
        """Each later event of the caller's feed is posted there, as JSON. A feed can have 10 webhooks.

        Requests are signed as [Standard Webhooks](https://www.standardwebhooks.com) says. Answer with any 2xx within
        15 seconds; no redirect is followed. Events come in order, and the next waits until this one is taken. One can
        come twice, and then has the same `webhook-id` header.

        After a failure the wait doubles from 2 seconds to an hour, and `Retry-After` can lengthen it to that hour. A
        410, or 3 days of failures, switch the webhook off. The same `url` again gives a new secret, and goes on from
        the event that failed.
        """
        return _with_secret(add_webhook(owner=self.player, token=self.token, url=body["url"]))


class MyWebhookEndpoint(Endpoint):
    tag = "Notices"

    @Operation("end_my_webhook", status=204, lane=Lane.SLOW)
    def delete(self, webhook_id: UUID) -> None:
        end(own(self.player).hooks(), webhook_id)


class EventWebhooksEndpoint(EventEndpoint[Event]):
    @Operation({Tournament: "list_tournament_webhooks", Contest: "list_contest_webhooks"})
    def get(self, slug: str) -> Webhooks:
        return webhooks_view(hooks_of(self.own(slug)))

    @Operation(
        {Tournament: "add_tournament_webhook", Contest: "add_contest_webhook"},
        body=WebhookInput,
        status=201,
        lane=Lane.SLOW,
        gives_secret=True,
    )
    def post(self, slug: str, body: Fields) -> NewWebhook:
        """Each later event of this feed is posted there, for as long as the caller is one of its organizers.

        They share its webhooks, which work as those of `me/webhooks/` do. Whoever reads a Discord channel learns the
        entrants' names, even of a private event.
        """
        return _with_secret(add_webhook(owner=self.player, token=self.token, url=body["url"], event=self.own(slug)))


class EventWebhookEndpoint(EventEndpoint[Event]):
    @Operation({Tournament: "end_tournament_webhook", Contest: "end_contest_webhook"}, status=204, lane=Lane.SLOW)
    def delete(self, slug: str, webhook_id: UUID) -> None:
        end(hooks_of(self.own(slug)), webhook_id)
