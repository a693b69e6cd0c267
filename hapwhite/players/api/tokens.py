from uuid import UUID

from django.db.models import QuerySet

from hapwhite.core.api.inputs import Input, Text
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.api.pages import Page, PageQuery, paginate
from hapwhite.core.lanes import Lane
from hapwhite.core.rates import address_of
from hapwhite.core.refusals import BadInput, NotFound
from hapwhite.players.api.accounts import Username, password_field, token_name_field
from hapwhite.players.api.endpoints import Endpoint
from hapwhite.players.api.repeats import token_once
from hapwhite.players.errors import NotWhileActing
from hapwhite.players.models import Token
from hapwhite.players.presenters.links import LinkPreview, link_preview
from hapwhite.players.presenters.tokens import SignedIn, TokenSummary, token_summary
from hapwhite.players.services import signing_in


def link_field(*, required: bool = True) -> Text:
    return Text(max_length=1000, required=required, help_text="A sign-in link, or its part after the #.")


class LinkLookInput(Input):
    link = link_field()


class SignInInput(Input):
    username = Username(required=False)
    password = password_field(required=False)
    link = link_field(required=False)
    name = token_name_field()


class OwnTokensEndpoint(Endpoint):
    tag = "Players"

    @property
    def own_tokens(self) -> QuerySet[Token]:
        """A managed player who came by a link has tokens of their own. Through `Acting-As` there are none."""
        if self.token.player != self.player:
            raise NotWhileActing
        return self.player.tokens.all()


class TokensEndpoint(OwnTokensEndpoint):
    @Operation("list_tokens", query=PageQuery)
    def get(self, query: Fields) -> Page[TokenSummary]:
        """The caller's signed-in devices, the latest first, without their secrets."""
        found = paginate(self.request, query, self.own_tokens, "-id")
        return found.page(lambda token: token_summary(token, current=token == self.token))

    @Operation("sign_in", body=SignInInput, status=201, public=True, lane=Lane.SLOW, gives_secret=True)
    def post(self, body: Fields) -> SignedIn:
        """Give `username` and `password`, or `link`.

        A link works once, within 30 days, and hands the account over: it removes any password, e-mail address, push
        devices and webhooks. Any sign-in ends all the account's links. For a second device, set a password.

        With an `Idempotency-Key` of at least 32 characters, a repeat gets the same token.
        """
        given = body.keys() - {"name"}
        if given not in ({"link"}, {"username", "password"}):
            raise BadInput("Give username and password, or else link.")
        sign_in = signing_in.sign_in_by_link if "link" in given else signing_in.sign_in_by_password
        address = address_of(self.request)
        token, secret = token_once(self.request, lambda issue: sign_in(**body, address=address, issue=issue))
        return {"id": token.id, "token": secret, "username": token.player.username}


class LinkLookEndpoint(Endpoint):
    tag = "Players"

    @Operation("look_at_link", body=LinkLookInput, public=True, lane=Lane.READS, gives_secret=True)
    def post(self, body: Fields) -> LinkPreview:
        """Whose account a sign-in link opens, and whether it has been used. This does not use it."""
        return link_preview(signing_in.look_at_link(link=body["link"], address=address_of(self.request)))


class TokenEndpoint(OwnTokensEndpoint):
    @Operation("end_token", status=204)
    def delete(self, token_id: UUID) -> None:
        """Signs that device out, and ends its push notices."""
        ended, _ = self.own_tokens.filter(pk=token_id).delete()
        if not ended:
            raise NotFound


class CurrentTokenEndpoint(OwnTokensEndpoint):
    @Operation("sign_out", status=204)
    def delete(self) -> None:
        """Ends the token that is sent. With no password, only a confirmed address or a new link gets back in."""
        self.own_tokens.filter(pk=self.token.pk).delete()
