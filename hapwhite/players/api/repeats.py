"""Lets a client repeat a sign-up or a sign-in whose answer it never got.

The token's secret is worked out from the request's Idempotency-Key and a random salt. Only the salt is kept, so the
repeat can be given the same secret, and a reader of the database cannot.
"""

from collections.abc import Callable
from dataclasses import dataclass

from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from hapwhite.core.api import idempotency
from hapwhite.core.refusals import Refusal
from hapwhite.players.errors import SignInFailed
from hapwhite.players.models import Player, Token
from hapwhite.players.models.credentials import digest_of, new_secret
from hapwhite.players.services.tokens import Issuer, issue_token


def token_once(request: HttpRequest, sign_in: Callable[[Issuer], tuple[Token, str]]) -> tuple[Token, str]:
    """`sign_in` must issue its token in the transaction that makes its other changes."""
    key = idempotency.secret_key_of(request)
    if key is None:
        return sign_in(issue_token)
    repeatable = _Repeatable(key, idempotency.visitors_attempt(request, key))
    if first := repeatable.first_token():
        return first
    repeatable.attempt.free_expired_key()
    try:
        return sign_in(repeatable.issue)
    except (Refusal, idempotency.KeyTaken):
        # The first try may have been running all this while.
        if first := repeatable.first_token():
            return first
        raise


@dataclass(frozen=True)
class _Repeatable:
    key: str
    attempt: idempotency.Attempt

    def issue(self, *, player: Player, name: str = "", by_link: bool = False) -> tuple[Token, str]:
        salt = new_secret()
        self.attempt.keep({"salt": salt, "password": player.get_session_auth_hash()})
        return issue_token(player=player, name=name, by_link=by_link, secret=self._secret(salt))

    def first_token(self) -> tuple[Token, str] | None:
        kept = self.attempt.first_answer()
        if kept is None:
            return None
        secret = self._secret(kept["salt"])
        token = Token.objects.select_related("player").filter(digest=digest_of(secret)).first()
        if token is None or token.player.get_session_auth_hash() != kept["password"]:
            raise SignInFailed("This request was answered before, and that sign-in has since been ended. Sign in anew.")
        return token, secret

    def _secret(self, salt: str) -> str:
        return salted_hmac(salt, self.key, algorithm="sha256").hexdigest()[: len(salt)]
