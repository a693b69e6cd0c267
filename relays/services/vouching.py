from django.db import transaction

from hapwhite.core.refusals import BadInput
from hapwhite.players.access import can_sign_in
from hapwhite.players.models import Player
from hapwhite.players.services.accounts import create_player
from hapwhite.players.services.tokens import issue_token
from relays.models import Relay


@transaction.atomic
def make_relay(*, username: str) -> str:
    """Gives a new token. Earlier ones go on working, so that a bot which is running is not cut off."""
    account = Player.objects.named(username) or create_player(username=username, is_bot=True)
    if account.is_guest or not can_sign_in(account):
        raise BadInput(f"{account} is a guest, a managed player or the house, and none can be a relay.")
    Relay.objects.get_or_create(account=account)
    return issue_token(player=account, name="relay")[1]
