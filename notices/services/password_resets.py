"""A new password through a confirmed e-mail address, also for an account that never had one."""

from django.db import transaction

from hapwhite.players.models import Token
from hapwhite.players.services.accounts import lock_if_password_unchanged, set_password
from hapwhite.players.services.passwords import hash_new_password
from hapwhite.players.services.tokens import Issuer
from notices.errors import DeadMailLink
from notices.loading import lock
from notices.models import Subscription
from notices.rules.channels import Letter
from notices.services import mail_codes
from notices.services.subscribing import start


@transaction.atomic
def ask_for_reset(*, address: str) -> None:
    """Mails each account that has this address, and tells the caller nothing."""
    found = Subscription.objects.emails().filter(address__iexact=address, confirmed=True)
    for email in lock(list(found.values_list("pk", flat=True))):
        email.letter = Letter.PASSWORD_RESET
        start(email)


def reset_password(*, code: str, password: str, token_name: str, issue: Issuer) -> tuple[Token, str]:
    """Ends every other token, as any new password does."""
    owner = mail_codes.to_reset(code).owner
    password_hash = hash_new_password(password)
    with transaction.atomic():
        if not lock_if_password_unchanged(owner):
            raise DeadMailLink
        player = mail_codes.to_reset(code).owner
        set_password(player=player, password_hash=password_hash)
        return issue(player=player, name=token_name)
