"""A player's e-mail address: giving it, proving it, and choosing whether it gets notices."""

from django.conf import settings
from django.db import transaction
from limits import RateLimitItemPerHour

from hapwhite.core.rates import Rate
from hapwhite.core.refusals import NotFound
from hapwhite.feeds.loading import last_event
from hapwhite.players.errors import WrongOldPassword
from hapwhite.players.models import Player, Token
from hapwhite.players.models.credentials import digest_of, new_secret
from hapwhite.players.services.signing_in import knows_password
from notices.errors import DeadMailLink, NoEmail, NothingToConfirm
from notices.loading import lock, own
from notices.models import Subscription
from notices.rules.channels import ChannelKind, Letter
from notices.services import mail_codes
from notices.services.subscribing import lock_owner, new_subscription, start

LETTERS_TO_ADDRESS = Rate("mails to this address", RateLimitItemPerHour(5))
LETTERS_FOR_CALLER = Rate("mails asked for", RateLimitItemPerHour(100))


def admit_letter(*, letter: Letter, to: str, caller_address: str) -> None:
    if not settings.SENDS_EMAIL:
        raise NoEmail
    LETTERS_FOR_CALLER.count(caller_address)
    LETTERS_TO_ADDRESS.count(letter, digest_of(to.lower()))


def vet_password(*, player: Player, password: str, caller_address: str) -> None:
    """An address can reset the password, so a token alone must not be enough to give one."""
    if player.has_usable_password() and not knows_password(player, password, caller_address):
        raise WrongOldPassword("Give your current password.", attr="password")


@transaction.atomic
def set_address(*, player: Player, token: Token, address: str) -> None:
    lock_owner(player, token)
    own(player).emails().delete()
    email = new_subscription(ChannelKind.EMAIL, player, address)
    email.secret = new_secret()
    email.confirmed, email.letter = False, Letter.CONFIRMATION
    start(email)


def unconfirmed_address(player: Player) -> str:
    email = own(player).emails().filter(confirmed=False).first()
    if email is None:
        raise NothingToConfirm
    return email.address


@transaction.atomic
def send_confirmation_again(*, player: Player) -> None:
    for email in own(player).emails().filter(confirmed=False).select_for_update():
        email.letter = Letter.CONFIRMATION
        start(email)


@transaction.atomic
def confirm(*, code: str) -> Subscription:
    email = lock([mail_codes.to_confirm(code).pk]).first()
    if email is None:
        raise DeadMailLink
    if not email.confirmed:
        email.confirmed, email.letter, email.cursor = True, "", last_event(email.feed)
        start(email)
    return email


@transaction.atomic
def choose(*, player: Player, wanted: bool) -> None:
    email = own(player).emails().select_for_update().first()
    if email is None:
        raise NotFound
    if wanted and (email.switched_off_at or not email.wanted):
        email.cursor = last_event(email.feed)
    email.wanted = wanted
    start(email)


@transaction.atomic
def unsubscribe(*, code: str) -> Subscription:
    """The address stays, for a forgotten password."""
    email = mail_codes.to_unsubscribe(code)
    Subscription.objects.filter(pk=email.pk).update(wanted=False, letter="")
    email.wanted = False
    return email
