"""Keeps a previewed command until its writer confirms it."""

import secrets
from contextlib import suppress
from datetime import timedelta
from typing import Any
from uuid import UUID

from hapwhite.core import clock
from hapwhite.feeds.services.publishing import publishing_last
from hapwhite.players.models import Player
from relays.errors import NothingToConfirm
from relays.models import Channel, Proposal
from relays.services.channels import keep
from rulings.presenters.shapes import RulingOutcome
from rulings.services.ruling import Decision, rule

_LIFE = timedelta(hours=1)


class _Undo(Exception):
    pass


def try_ruling(*, match_id: UUID, host: Player, decision: Decision) -> RulingOutcome:
    """A message's feed events are written at its end, so a rollback alone would not take back those of a dry run."""
    with suppress(_Undo), publishing_last():
        outcome = rule(match_id=match_id, organizer=host, as_host=True, decision=decision, dry_run=True)
        raise _Undo
    return outcome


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
