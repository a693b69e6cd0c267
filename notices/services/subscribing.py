"""Adding webhooks and devices, and what adding any receiver has in common."""

import secrets
from collections.abc import Sequence

from django.conf import settings
from django.db import transaction
from django.dispatch import receiver

from hapwhite.core import clock, jobs
from hapwhite.feeds.feed_events import player_feed
from hapwhite.feeds.loading import last_event
from hapwhite.players.models import Player, Token
from hapwhite.players.services.links import taken_back
from hapwhite.players.services.tokens import check_not_ended
from notices.errors import TooManySubscriptions
from notices.loading import hooks_of, own
from notices.models import Subscription
from notices.models.subscription import SubscriptionQuerySet
from notices.rules.channels import ChannelKind
from notices.rules.discord import is_discord
from notices.rules.signatures import as_secret
from notices.services import push_keys
from tournaments.models import Event

SEND = "notices.send"
HOOKS_OF_A_FEED = 10
DEVICES_OF_A_PLAYER = 10


def add_webhook(*, owner: Player, token: Token | None, url: str, event: Event | None = None) -> Subscription:
    """The same address again gets a new secret, is switched back on, and goes on where it stopped."""
    from notices.services.outbound import check_url

    check_url(url, attr="url")
    with transaction.atomic():
        lock_owner(owner, token)
        hooks = hooks_of(event) if event else own(owner).hooks()
        channel = ChannelKind.DISCORD if is_discord(url) else ChannelKind.WEBHOOK
        hook = hooks.select_for_update().filter(address=url).first()
        if hook is None:
            _check_room(hooks, HOOKS_OF_A_FEED, "webhooks")
            hook = new_subscription(channel, owner, url, event)
        hook.owner, hook.secret = owner, as_secret(secrets.token_bytes(32))
        return start(hook)


def vet_device(*, endpoint: str, p256dh: str, auth: str) -> None:
    """Before the transaction, as its first call loads libraries."""
    from notices.services.outbound import check_url

    check_url(endpoint, attr="endpoint", schemes=("https", "http") if settings.WEBHOOKS_LOOPBACK else ("https",))
    push_keys.check_device_keys(p256dh, auth)


@transaction.atomic
def add_device(*, owner: Player, token: Token, endpoint: str, p256dh: str, auth: str) -> Subscription:
    """A device gets notices for as long as it is signed in."""
    lock_owner(owner, token)
    # A browser has one endpoint, whoever signs in to it.
    Subscription.objects.devices().filter(address=endpoint).exclude(owner=owner).delete()
    device = own(owner).devices().select_for_update().filter(address=endpoint).first()
    if device is None:
        _check_room(own(owner).devices(), DEVICES_OF_A_PLAYER, "devices")
        device = new_subscription(ChannelKind.PUSH, owner, endpoint)
    device.token, device.secret = token, f"{p256dh} {auth}"
    return start(device)


def lock_owner(owner: Player, token: Token | None) -> None:
    Player.objects.lock([owner, token.player] if token else [owner])
    if token:
        check_not_ended(token)


@receiver(taken_back)
def detach(players: Sequence[Player], **_: object) -> None:
    """An event's webhooks stay: they are the event's, and tell no secret of a player's."""
    Subscription.objects.filter(owner__in=players, event=None).delete()


def new_subscription(channel: ChannelKind, owner: Player, address: str, event: Event | None = None) -> Subscription:
    feed = event.feed if event else player_feed(owner.pk)
    return Subscription(channel=channel, owner=owner, address=address, event=event, feed=feed, cursor=last_event(feed))


def start(subscription: Subscription) -> Subscription:
    """Save it with a clean slate, and see that the job which sends is running."""
    subscription.failures, subscription.failing_since, subscription.switched_off_at = 0, None, None
    if subscription.claim is None:
        subscription.not_before = clock.now()
    subscription.save()
    jobs.schedule(SEND)
    return subscription


def _check_room(subscriptions: SubscriptionQuerySet, most: int, what: str) -> None:
    if settings.THROTTLE and subscriptions.count() >= most:
        raise TooManySubscriptions(f"There can be {most} {what} here. Remove one first.")
