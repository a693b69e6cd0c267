from typing import Annotated

from hapwhite.feeds.feed_events import player_feed
from hapwhite.feeds.loading import last_event
from hapwhite.players.models import Player
from hapwhite.players.presenters.accounts import Account, account_of


class Me(Account):
    last_event: Annotated[int, "The number of the latest event of `me/events/`. Follow that feed from here."]


def me_of(player: Player) -> Me:
    return {**account_of(player), "last_event": last_event(player_feed(player.pk))}
