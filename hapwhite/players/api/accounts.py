from collections.abc import Callable

from django.db import transaction

from hapwhite.core.api.inputs import Flag, Input, Text
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.api.pages import Page, PageQuery, paginate
from hapwhite.core.lanes import Lane
from hapwhite.core.rates import address_of
from hapwhite.core.refusals import Forbidden
from hapwhite.players.api.endpoints import Endpoint
from hapwhite.players.api.repeats import token_once
from hapwhite.players.models import Player, Token
from hapwhite.players.presenters.accounts import Account, Profile, SignedUp, account_of, profile_of
from hapwhite.players.rules.names import DISPLAY_NAME_LENGTH, USERNAME_LENGTH, trimmed
from hapwhite.players.services import accounts, signing_in
from hapwhite.players.services.passwords import hash_new_password
from hapwhite.players.services.tokens import Issuer


class Username(Text):
    def __init__(self, **kwargs: object) -> None:
        # Room for a name whose accents arrive as separate marks: the true limit applies once they are joined.
        super().__init__(max_length=USERNAME_LENGTH * 4, trim_whitespace=False, **kwargs)  # type: ignore[arg-type]

    def to_internal_value(self, data: object) -> str:
        return trimmed(super().to_internal_value(data)) or self.fail("blank")


def password_field(*, required: bool = True) -> Text:
    return Text(max_length=1024, trim_whitespace=False, required=required)


def new_password_field() -> Text:
    help_text = "At least 8 characters, and not a common one. It is read just as it was typed."
    return Text(max_length=1024, trim_whitespace=False, help_text=help_text)


def token_name_field() -> Text:
    return Text(max_length=100, allow_blank=True, default="", help_text="To tell this token from your others.")


_DISPLAY_NAME = (
    "Blank, the username is shown. A name that could be taken for another player's gets a number, as in `Sam (2)`."
)
_NEW_USERNAME = (
    f"Up to {USERNAME_LENGTH} letters and digits of any script, `_`, `-`, and dots between them. Two that differ only "
    "in case are the same, and spaces and invisible marks around one are ignored."
)


class DisplayNameInput(Input):
    display_name = Text(max_length=DISPLAY_NAME_LENGTH, allow_blank=True, default="", help_text=_DISPLAY_NAME)


class GuestInput(DisplayNameInput):
    token_name = token_name_field()


class ManagedPlayerInput(DisplayNameInput):
    username = Username(help_text=_NEW_USERNAME)
    bot = Flag(default=False, help_text="A program plays for this account, which is ranked apart.")


class SignUpInput(ManagedPlayerInput):
    password = new_password_field()
    token_name = token_name_field()


class PasswordInput(Input):
    password = new_password_field()
    old_password = password_field(required=False)
    username = Username(required=False, help_text="For a guest: the name to go by from now on.")


class ProfileInput(Input):
    display_name = Text(max_length=DISPLAY_NAME_LENGTH, allow_blank=True, help_text=_DISPLAY_NAME)


class SignUpEndpoint(Endpoint):
    tag = "Players"

    def sign_up(self, create: Callable[[str], Player], *, token_name: str, password: str | None = None) -> SignedUp:
        """`create` is given the password's hash."""

        def first_try(issue: Issuer) -> tuple[Token, str]:
            signing_in.SIGN_UPS.count(address_of(self.request))
            password_hash = "" if password is None else hash_new_password(password)
            with transaction.atomic():
                return issue(player=create(password_hash), name=token_name)

        token, secret = token_once(self.request, first_try)
        return {"username": token.player.username, "token": secret}


class PlayersEndpoint(SignUpEndpoint):
    @Operation("sign_up", body=SignUpInput, status=201, public=True, lane=Lane.SLOW, gives_secret=True)
    def post(self, body: Fields) -> SignedUp:
        """With an `Idempotency-Key` of at least 32 characters, a repeat gets the same account and token."""
        traits = {"username": body["username"], "display_name": body["display_name"], "is_bot": body["bot"]}
        return self.sign_up(
            lambda password_hash: accounts.create_player(password_hash=password_hash, **traits),
            token_name=body["token_name"],
            password=body["password"],
        )


class GuestsEndpoint(SignUpEndpoint):
    @Operation("sign_up_as_guest", body=GuestInput, status=201, public=True, gives_secret=True)
    def post(self, body: Fields) -> SignedUp:
        """An account with a made-up username and no password. Its games are unrated.

        The token is its only way in, until `me/password/` makes it a player. One that has played nothing is removed
        after 30 days away.

        With an `Idempotency-Key` of at least 32 characters, a repeat gets the same account and token.
        """
        return self.sign_up(
            lambda _: accounts.create_guest(display_name=body["display_name"]), token_name=body["token_name"]
        )


class PasswordEndpoint(Endpoint):
    tag = "Players"

    @Operation("set_password", body=PasswordInput, lane=Lane.SLOW)
    def post(self, body: Fields) -> Account:
        """Ends the caller's other tokens, and makes a guest a player. Give `old_password` if there is one."""
        player = self.token_owner
        password_hash = signing_in.vet_password_change(
            player=player,
            password=body["password"],
            old_password=body.get("old_password", ""),
            address=address_of(self.request),
        )

        def change() -> Account:
            accounts.change_password(
                player=player, token=self.token, password_hash=password_hash, username=body.get("username")
            )
            return account_of(player)

        return self.commit(change)


class OwnProfileEndpoint(Endpoint):
    tag = "Players"

    @Operation("change_profile", body=ProfileInput)
    def post(self, body: Fields) -> Account:
        """The name shows at once in all the caller's games, but for events that gave them a name of their own."""
        return self.commit(lambda: account_of(accounts.set_display_name(player=self.player, **body)))


class ManagedPlayersEndpoint(Endpoint):
    tag = "Players"

    @Operation("list_managed_players", query=PageQuery)
    def get(self, query: Fields) -> Page[Profile]:
        """The accounts that the caller plays for, by username."""
        return paginate(self.request, query, self.token_owner.managed_players.all(), "username_key").page(profile_of)

    @Operation("create_managed_player", body=ManagedPlayerInput, status=201)
    def post(self, body: Fields) -> Profile:
        """An account that only the caller can use, through the header `Acting-As`."""
        manager = self.token_owner
        if manager.is_guest:
            raise Forbidden("A guest cannot manage players. Set a password first.")
        signing_in.SIGN_UPS.count(address_of(self.request))
        return self.commit(lambda: profile_of(accounts.create_managed_player(manager=manager, **body)))
