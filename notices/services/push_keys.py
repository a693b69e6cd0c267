"""The keys of Web Push. The libraries for them are heavy, so each function imports its own."""

import re
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from datetime import timedelta
from functools import lru_cache
from typing import Any
from urllib.parse import SplitResult, urlsplit

from hapwhite.core import clock
from hapwhite.core.links import only_this_computer, public_link
from hapwhite.core.refusals import BadInput
from notices.models import PushKey

# RFC 8292 allows a day at most.
CLAIM_LIFE = timedelta(hours=12)
# Apple asks for a new token at most once an hour.
SIGN_AGAIN_AFTER = CLAIM_LIFE / 2
NO_CONTACT = "mailto:nobody@example.com"
AUTH_BYTES, POINT_BYTES = 16, 65


def private_number() -> int:
    return int(PushKey.objects.get_or_create(pk=1)[0].private_number, 16)


def public_key() -> str:
    """As a browser's `applicationServerKey`."""
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    point = _private_key(private_number()).public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def authorization(number: int, endpoint: SplitResult) -> str:
    with _signing:
        return _signer(number, f"{endpoint.scheme}://{endpoint.netloc}").header()


class _Signer:
    def __init__(self, number: int, audience: str) -> None:
        self._number, self._audience = number, audience
        self._header, self._signed_at = "", clock.now()

    def header(self) -> str:
        if not (self._header and timedelta() <= clock.now() - self._signed_at < SIGN_AGAIN_AFTER):
            self._header, self._signed_at = self._sign(), clock.now()
        return self._header

    def _sign(self) -> str:
        from py_vapid import Vapid

        claims = {"aud": self._audience, "sub": _contact(), "exp": int((clock.now() + CLAIM_LIFE).timestamp())}
        # Its strict check of `sub` would refuse an address with a port.
        signed = Vapid(_private_key(self._number), {"no-strict": True}).sign(claims)  # type: ignore[no-untyped-call]
        return str(signed["Authorization"])


_signer, _signing = lru_cache(maxsize=256)(_Signer), threading.Lock()


def _contact() -> str:
    """Apple refuses a token whose contact is on loopback."""
    return NO_CONTACT if only_this_computer() else f"https://{urlsplit(public_link('/')).netloc}"


def check_device_keys(p256dh: str, auth: str) -> None:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(p256dh, POINT_BYTES))
        _decoded(auth, AUTH_BYTES)
    except ValueError:
        raise BadInput("These are not the keys of a browser's push subscription.", attr="keys") from None


def _decoded(text: str, length: int) -> bytes:
    if not re.fullmatch(r"[A-Za-z0-9_-]+=*", text) or len(raw := urlsafe_b64decode(text + "==")) != length:
        raise ValueError(text)
    return raw


def _private_key(number: int) -> Any:
    from cryptography.hazmat.primitives.asymmetric import ec

    return ec.derive_private_key(number, ec.SECP256R1())
