"""Keeps a previewed command until its writer confirms it."""

import secrets
from datetime import timedelta
from typing import Any

from hapwhite.core import clock
from hapwhite.players.models import Player
from relays.errors import NothingToConfirm
from relays.models import Channel, Proposal
from relays.services.channels import keep

_LIFE = timedelta(hours=1)


def propose(*, channel: Channel, **details: Any) -> Proposal:
    Proposal.objects.filter(created_at__lt=clock.now() - _LIFE).delete()
    return Proposal.objects.create(code=secrets.token_hex(4), channel=keep(channel), **details)


def take(*, channel: Channel, writer: Player, **which: object) -> Proposal:
    """The latest that fits. It can be taken once."""
    own = Proposal.objects.filter(channel=channel.pk, writer=writer, created_at__gte=clock.now() - _LIFE, **which)
    proposal = own.order_by("pk").last()
    if proposal is None or not own.filter(pk=proposal.pk).delete()[0]:
        raise NothingToConfirm
    return proposal
