from collections.abc import Callable
from typing import TypeVar

from django.contrib.auth import authenticate
from django.db import transaction
from limits import RateLimitItemPerHour, RateLimitItemPerMinute

from hapwhite.core.rates import Rate
from hapwhite.players.errors import SignInFailed, WrongOldPassword
from hapwhite.players.models import Player, SignInLink, Token
from hapwhite.players.models.credentials import digest_of
from hapwhite.players.rules.names import username_key
from hapwhite.players.services.accounts import lock_if_password_unchanged
from hapwhite.players.services.links import find_link, hand_over
from hapwhite.players.services.passwords import hash_new_password
from hapwhite.players.services.tokens import Issuer

T = TypeVar("T")

SIGN_UPS = Rate("sign-ups", RateLimitItemPerHour(600))
# Counted by address as well as name, so that nobody can lock a finalist out from afar.
FAILURES_FOR_NAME = Rate("failed sign-ins for this name", RateLimitItemPerMinute(10, 10))
FAILURES_FROM_ADDRESS = Rate("failed sign-ins", RateLimitItemPerMinute(300, 10))


def sign_in_by_password(
    *, username: str, password: str, address: str, issue: Issuer, name: str = ""
) -> tuple[Token, str]:
    def attempt() -> tuple[Token, str]:
        player = authenticate(username=username, password=password)
        if not isinstance(player, Player):
            raise SignInFailed
        with transaction.atomic():
            if not lock_if_password_unchanged(player):
                raise SignInFailed
            return issue(player=player, name=name)

    return _counting_failure(attempt, username, address)


def sign_in_by_link(*, link: str, address: str, issue: Issuer, name: str = "") -> tuple[Token, str]:
    digest = _digest_in(link)

    @transaction.atomic
    def attempt() -> tuple[Token, str]:
        return issue(player=hand_over(digest), name=name, by_link=True)

    return _counting_failure(attempt, digest, address)


def look_at_link(*, link: str, address: str) -> SignInLink:
    digest = _digest_in(link)
    return _counting_failure(lambda: find_link(digest), digest, address)


def vet_password_change(*, player: Player, password: str, old_password: str, address: str) -> str:
    """Check the old password, as a sign-in would, and return the new one's hash."""
    if player.has_usable_password() and not knows_password(player, old_password, address):
        raise WrongOldPassword
    return hash_new_password(password)


def knows_password(player: Player, password: str, address: str) -> bool:
    """A wrong guess counts as a failed sign-in."""
    check_may_try(player.username, address)
    if not (right := player.check_password(password)):
        count_failure(player.username, address)
    return right


def check_may_try(username: str, address: str) -> None:
    FAILURES_FOR_NAME.check(address, digest_of(username_key(username)))
    FAILURES_FROM_ADDRESS.check(address)


def count_failure(username: str, address: str) -> None:
    FAILURES_FOR_NAME.count(address, digest_of(username_key(username)))
    FAILURES_FROM_ADDRESS.count(address)


def _digest_in(link: str) -> str:
    """Takes the whole link or its secret alone."""
    return digest_of(link.rpartition("#")[2])


def _counting_failure(attempt: Callable[[], T], username: str, address: str) -> T:
    check_may_try(username, address)
    try:
        return attempt()
    except SignInFailed:
        count_failure(username, address)
        raise
