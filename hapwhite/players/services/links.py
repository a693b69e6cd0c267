"""Sign-in links. A link hands an account over, once.

Whoever passes a link on may keep a copy, or open it first. Two rules keep them from being in the account beside its
owner: no link works while anyone is signed in, and whoever comes by a link finds nothing that someone else attached.
"""

from collections.abc import Sequence
from datetime import timedelta

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.dispatch import Signal

from hapwhite.core import clock
from hapwhite.players.errors import AlreadySignedIn, SignInFailed
from hapwhite.players.models import Player, SignInLink, Token
from hapwhite.players.models.credentials import digest_of, new_secret

LINK_LIFE = timedelta(days=30)

_DEAD = "This link is wrong, has expired, or has been replaced by a newer one. Ask for a new one."
_USED = "This link has been used, or its account has been signed in to in another way. A link works only once."

# For the apps above this one, which remove what was attached to the accounts of those `players`.
taken_back = Signal()


@transaction.atomic
def make_links(*, players: Sequence[Player]) -> list[str]:
    """A private sign-in path for each. The secret is in the fragment, which no browser sends to any log."""
    Player.objects.lock(players)
    if Token.objects.filter(player__in=players).exists():
        raise AlreadySignedIn
    secrets, expires_at = [new_secret() for _ in players], clock.now() + LINK_LIFE
    SignInLink.objects.bulk_create(
        SignInLink(player=player, digest=digest_of(secret), expires_at=expires_at)
        for player, secret in zip(players, secrets, strict=True)
    )
    return [f"/sign-in#{secret}" for secret in secrets]


@transaction.atomic
def take_back(*, players: Sequence[Player]) -> None:
    """End every way into these accounts, and every way in which they tell of their games."""
    Player.objects.lock(players)
    SignInLink.objects.filter(player__in=players, used=False).delete()
    Token.objects.filter(player__in=players).delete()
    _detach(players)


def find_link(digest: str) -> SignInLink:
    link = SignInLink.objects.unexpired().filter(digest=digest).select_related("player").first()
    if link is None:
        raise SignInFailed(_DEAD)
    return link


def hand_over(digest: str) -> Player:
    """In the transaction that issues the token, which uses the link up."""
    Player.objects.lock([find_link(digest).player])
    link = find_link(digest)
    if link.used:
        raise SignInFailed(_USED)
    _detach([link.player])
    link.player.refresh_from_db()
    return link.player


def _detach(players: Sequence[Player]) -> None:
    Player.objects.filter(pk__in=[player.pk for player in players]).update(password=make_password(None))
    taken_back.send(Player, players=players)
