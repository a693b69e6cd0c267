"""What a relay can do to its managed players."""

from django.db import transaction

from hapwhite.core.refusals import NotFound
from hapwhite.feeds.services.ending import end_account
from hapwhite.feeds.services.signing_out import announce_sign_outs
from hapwhite.players.models import Player
from hapwhite.players.rules.names import username_key
from hapwhite.players.services.accounts import set_display_name
from hapwhite.players.services.links import make_links, take_back
from relays.errors import StillPlaying
from tournaments.models import Entrant
from tournaments.rules.choices import ONGOING_PHASES


@transaction.atomic
def rename(*, relay: Player, username: str, display_name: str) -> Player:
    return set_display_name(player=_lock(relay, username), display_name=display_name)


@transaction.atomic
def remove(*, relay: Player, username: str) -> Player:
    """The account stays, nameless and shut, so that its opponents' matches and ratings stay whole."""
    player = _lock(relay, username)
    entries = Entrant.objects.filter(player=player)
    in_an_event = entries.filter(withdrawn=False, event__phase__in=ONGOING_PHASES).exists()
    if in_an_event or player.seats.filter(match__ended_at=None).exists():
        raise StillPlaying
    removed = end_account(player=player, prefix="removed")
    entries.update(display_name="")
    player.seats.update(display_name="")
    return removed


@transaction.atomic
def new_link(*, relay: Player, username: str) -> str:
    player = _lock(relay, username)
    take_back(players=[player])
    announce_sign_outs([player.pk])
    return make_links(players=[player])[0]


def _lock(relay: Player, username: str) -> Player:
    found = relay.managed_players.select_for_update(no_key=True).filter(username_key=username_key(username))
    if "\0" in username or not (player := found.first()):
        raise NotFound
    return player
