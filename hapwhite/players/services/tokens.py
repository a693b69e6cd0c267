from typing import Protocol

from django.db import transaction

from hapwhite.players.errors import SignInFailed
from hapwhite.players.models import Player, Token
from hapwhite.players.models.credentials import digest_of, new_secret


class Issuer(Protocol):
    """`issue_token`, or something that also remembers the request that the token answers."""

    def __call__(self, *, player: Player, name: str = "", by_link: bool = False) -> tuple[Token, str]: ...


def issue_token(
    *, player: Player, name: str = "", by_link: bool = False, secret: str | None = None
) -> tuple[Token, str]:
    """Under the player's lock, unless the account is new. No link works while someone is signed in."""
    secret = secret or new_secret()
    player.sign_in_links.update(used=True)
    return Token.objects.create(player=player, digest=digest_of(secret), name=name, from_link=by_link), secret


@transaction.atomic
def sign_out_others(*, token: Token) -> None:
    Player.objects.lock([token.player])
    check_not_ended(token)
    end_other_access(player=token.player, keeping=token)


def end_other_access(*, player: Player, keeping: Token | None = None) -> None:
    player.sign_in_links.filter(used=False).delete()
    player.tokens.exclude(pk__in=[keeping.pk] if keeping else []).delete()


def check_not_ended(token: Token) -> None:
    """Under its player's lock. A token that was ended while its request waited must not end its replacement."""
    if not Token.objects.filter(pk=token.pk).exists():
        raise SignInFailed("This device has just been signed out. Sign in again.")
