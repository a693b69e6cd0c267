from typing import Annotated, TypedDict
from urllib.parse import quote

from django.core.validators import validate_email
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.csrf import csrf_exempt

from hapwhite.core.api.inputs import Input, Text
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.lanes import Lane
from hapwhite.core.rates import address_of
from hapwhite.core.refusals import Refusal
from hapwhite.players.api.accounts import password_field
from hapwhite.players.api.endpoints import Endpoint
from notices.loading import own
from notices.models import Subscription
from notices.presenters.subscriptions import NoticeChannels, channels_of
from notices.rules.channels import Letter
from notices.services import addresses


class AddressInput(Input):
    address = Text(max_length=254, validators=[validate_email])


class EmailInput(AddressInput):
    password = password_field(required=False)


class CodeInput(Input):
    code = Text(max_length=300, help_text="The part after the # of the link in the mail.")


class MailedAccount(TypedDict):
    username: str
    notices: Annotated[bool, "Whether the address now gets notices."]


def _account_of(email: Subscription) -> MailedAccount:
    return {"username": email.owner.username, "notices": email.wanted and not email.switched_off_at}


class MyEmailEndpoint(Endpoint):
    tag = "Notices"

    @Operation("set_email", body=EmailInput, lane=Lane.SLOW)
    def post(self, body: Fields) -> NoticeChannels:
        """Replaces any earlier address, and mails a link that confirms it. Give `password` if the account has one.

        Nobody else is shown it. It gets at most 10 mails about invitations in an hour, and 3 about one player's.
        """
        player, token, caller = self.token_owner, self.token, address_of(self.request)
        addresses.vet_password(player=player, password=body.get("password", ""), caller_address=caller)
        addresses.admit_letter(letter=Letter.CONFIRMATION, to=body["address"], caller_address=caller)

        def change() -> NoticeChannels:
            addresses.set_address(player=player, token=token, address=body["address"])
            return channels_of(player, token.pk)

        return self.commit(change)

    @Operation("remove_email", status=204, lane=Lane.SLOW)
    def delete(self) -> None:
        own(self.token_owner).emails().delete()


class ResendEndpoint(Endpoint):
    tag = "Notices"

    @Operation("resend_email_confirmation", lane=Lane.SLOW)
    def post(self) -> NoticeChannels:
        """Mails the link that confirms the caller's address once more."""
        player = self.token_owner
        address = addresses.unconfirmed_address(player)
        addresses.admit_letter(letter=Letter.CONFIRMATION, to=address, caller_address=address_of(self.request))

        def change() -> NoticeChannels:
            addresses.send_confirmation_again(player=player)
            return channels_of(player, self.token.pk)

        return self.commit(change)


class ConfirmEndpoint(Endpoint):
    tag = "Notices"

    @Operation("confirm_email", body=CodeInput, public=True, lane=Lane.SLOW)
    def post(self, body: Fields) -> MailedAccount:
        """A code works for 3 days. Until an address is confirmed, it gets nothing else."""
        return self.commit(lambda: _account_of(addresses.confirm(code=body["code"])))


class UnsubscribeEndpoint(Endpoint):
    tag = "Notices"

    @Operation("unsubscribe_email", body=CodeInput, public=True, lane=Lane.SLOW)
    def post(self, body: Fields) -> MailedAccount:
        """The address gets no more notices, and still serves for a new password."""
        return self.commit(lambda: _account_of(addresses.unsubscribe(code=body["code"])))


@csrf_exempt
def one_click_unsubscribe(request: HttpRequest) -> HttpResponse:
    """For a mail program, which posts a form. A GET changes nothing, as scanners open every link."""
    code = request.GET.get("code", "")
    if request.method != "POST":
        return redirect(f"/unsubscribe#{quote(code)}")
    try:
        addresses.unsubscribe(code=code)
    except Refusal as refusal:
        return HttpResponse(refusal.detail, "text/plain", refusal.status)
    return HttpResponse("Unsubscribed.", "text/plain")
