from datetime import datetime
from typing import Annotated, Literal, TypedDict
from urllib.parse import urlsplit
from uuid import UUID

from django.conf import settings

from hapwhite.players.models import Player
from notices.loading import own
from notices.models import Subscription
from notices.models.subscription import SubscriptionQuerySet
from notices.rules.channels import ChannelKind
from notices.rules.discord import without_token


class DeliveryFailure(TypedDict):
    at: datetime
    reason: str


class DeliveryState(TypedDict):
    failing: Annotated[bool, "The last try failed."]
    last_failure: DeliveryFailure | None
    switched_off_at: Annotated[datetime | None, "Since then, nothing more is tried."]


class Webhook(DeliveryState):
    id: UUID
    url: Annotated[str, "A Discord webhook's is without its token."]
    format: Literal["json", "discord"]
    made_by: str
    created_at: datetime


class NewWebhook(Webhook):
    secret: Annotated[str, "It signs each request, and is shown only now."]


class Webhooks(TypedDict):
    results: list[Webhook]


class PushDevice(DeliveryState):
    id: UUID
    push_service: str
    current: bool
    created_at: datetime


class EmailAddress(DeliveryState):
    address: str
    confirmed: bool
    notices: bool


class NoticeChannels(TypedDict):
    devices: list[PushDevice]
    email_offered: Annotated[bool, "This server sends e-mail."]
    email: EmailAddress | None


def webhook_view(hook: Subscription) -> Webhook:
    return {
        "id": hook.id,
        "url": without_token(hook.address),
        "format": "discord" if hook.channel == ChannelKind.DISCORD else "json",
        "made_by": hook.owner.username,
        "created_at": hook.created_at,
        **_state_of(hook),
    }


def webhooks_view(hooks: SubscriptionQuerySet) -> Webhooks:
    return {"results": [webhook_view(hook) for hook in hooks.select_related("owner").order_by("pk")]}


def device_view(device: Subscription, token_id: UUID) -> PushDevice:
    return {
        "id": device.id,
        "push_service": urlsplit(device.address).hostname or "",
        "current": device.token_id == token_id,
        "created_at": device.created_at,
        **_state_of(device),
    }


def channels_of(player: Player, token_id: UUID) -> NoticeChannels:
    email = own(player).emails().first()
    return {
        "devices": [device_view(device, token_id) for device in own(player).devices().order_by("pk")],
        "email_offered": settings.SENDS_EMAIL,
        "email": _email_view(email) if email else None,
    }


def _email_view(email: Subscription) -> EmailAddress:
    return {"address": email.address, "confirmed": email.confirmed, "notices": email.wanted, **_state_of(email)}


def _state_of(subscription: Subscription) -> DeliveryState:
    failed_at = subscription.last_failure_at
    return {
        "failing": subscription.failures > 0,
        "last_failure": {"at": failed_at, "reason": subscription.last_failure} if failed_at else None,
        "switched_off_at": subscription.switched_off_at,
    }
