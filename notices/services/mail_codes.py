"""The codes in a mail's links. Those that open something are signed and short-lived, and no table holds them."""

from contextlib import suppress
from datetime import timedelta

from django.core import signing
from django.core.exceptions import ValidationError
from django.utils.crypto import constant_time_compare, salted_hmac

from notices.errors import DeadMailLink
from notices.models import Subscription
from notices.rules.channels import Letter

CONFIRMATION_LIFE = timedelta(days=3)
RESET_LIFE = timedelta(hours=1)


def confirmation_code(email: Subscription) -> str:
    return _signer(Letter.CONFIRMATION).sign(str(email.pk))


def reset_code(email: Subscription) -> str:
    """It ends with the password that it replaces, and so works once."""
    return _signer(Letter.PASSWORD_RESET).sign(f"{email.pk}.{_password_stamp(email)}")


def to_confirm(code: str) -> Subscription:
    return _email(_opened(Letter.CONFIRMATION, code, CONFIRMATION_LIFE))


def to_reset(code: str) -> Subscription:
    email_id, _, stamp = _opened(Letter.PASSWORD_RESET, code, RESET_LIFE).partition(".")
    email = _email(email_id)
    if stamp != _password_stamp(email):
        raise DeadMailLink
    return email


def to_unsubscribe(code: str) -> Subscription:
    email_id, _, secret = code.partition(".")
    email = _email(email_id)
    if not constant_time_compare(secret, email.secret):
        raise DeadMailLink
    return email


def _signer(purpose: Letter) -> signing.TimestampSigner:
    return signing.TimestampSigner(salt=f"notices.{purpose}", sep="~")


def _opened(purpose: Letter, code: str, life: timedelta) -> str:
    try:
        return _signer(purpose).unsign(code, max_age=life)
    except signing.BadSignature:
        raise DeadMailLink from None


def _email(email_id: str) -> Subscription:
    with suppress(Subscription.DoesNotExist, ValidationError):
        return Subscription.objects.emails().select_related("owner").get(pk=email_id)
    raise DeadMailLink


def _password_stamp(email: Subscription) -> str:
    return salted_hmac(Letter.PASSWORD_RESET, email.owner.password, algorithm="sha256").hexdigest()[:16]
