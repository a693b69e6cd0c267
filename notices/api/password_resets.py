from typing import TypedDict

from django.conf import settings

from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.lanes import Lane
from hapwhite.core.rates import address_of
from hapwhite.players.api.accounts import new_password_field, token_name_field
from hapwhite.players.api.endpoints import Endpoint
from hapwhite.players.api.repeats import token_once
from hapwhite.players.presenters.tokens import SignedIn
from notices.api.email import AddressInput, CodeInput
from notices.rules.channels import Letter
from notices.services import addresses, password_resets


class ResetInput(CodeInput):
    password = new_password_field()
    name = token_name_field()


class ResetOffer(TypedDict):
    offered: bool


class ForgotEndpoint(Endpoint):
    tag = "Players"

    @Operation("get_password_reset_offer", public=True)
    def get(self) -> ResetOffer:
        """Whether this server sends e-mail."""
        return {"offered": settings.SENDS_EMAIL}

    @Operation("ask_for_password_reset", body=AddressInput, public=True, lane=Lane.SLOW)
    def post(self, body: Fields) -> ResetOffer:
        """Mails a link if an account has confirmed this address. The answer is the same if none has."""
        address = body["address"]
        addresses.admit_letter(letter=Letter.PASSWORD_RESET, to=address, caller_address=address_of(self.request))

        def change() -> ResetOffer:
            password_resets.ask_for_reset(address=address)
            return {"offered": True}

        return self.commit(change)


class ResetEndpoint(Endpoint):
    tag = "Players"

    @Operation("reset_password", body=ResetInput, status=201, public=True, lane=Lane.SLOW, gives_secret=True)
    def post(self, body: Fields) -> SignedIn:
        """Sets the password, ends the account's tokens and sign-in links, and signs the caller in.

        A code works once, within an hour. With an `Idempotency-Key` of at least 32 characters, a repeat gets the same
        token.
        """
        asked = {"code": body["code"], "password": body["password"], "token_name": body["name"]}
        token, secret = token_once(self.request, lambda issue: password_resets.reset_password(**asked, issue=issue))
        return {"id": token.id, "token": secret, "username": token.player.username}
