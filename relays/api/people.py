from functools import partial
from typing import cast

from hapwhite.core.api.inputs import Input, Text
from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.links import public_link
from hapwhite.feeds.api.endpoints import FeedEndpoint, feed_operation
from hapwhite.feeds.feed_events import relay_feed
from hapwhite.players.api.endpoints import Endpoint
from hapwhite.players.presenters.accounts import Profile, profile_of
from hapwhite.players.rules.names import DISPLAY_NAME_LENGTH
from matches.services.relay_presence import note_presence
from relays.api.commands import TAG
from relays.presenters.shapes import BrowserLink, RelayEventPage
from relays.services import people


class NewNameInput(Input):
    display_name = Text(max_length=DISPLAY_NAME_LENGTH, allow_blank=True)


class RelayEventsEndpoint(FeedEndpoint):
    @feed_operation("follow_managed_players", public=False)
    def get(self, query: Fields) -> RelayEventPage:
        """All that a host would say unasked to any of the caller's managed players, and in the caller's channels.

        A relay counts as there while it waits on this feed. While it is away, its matches' deadlines wait too.
        """
        here = partial(note_presence, relay_id=self.token_owner.pk)
        here()
        page = self.follow(relay_feed(self.token_owner.pk), query, while_true=lambda: True, pulse=here)
        return cast(RelayEventPage, page)


class RenameEndpoint(Endpoint):
    tag = TAG

    @Operation("rename_managed_player", body=NewNameInput)
    def post(self, username: str, body: Fields) -> Profile:
        return self.commit(lambda: profile_of(people.rename(relay=self.token_owner, username=username, **body)))


class RemoveEndpoint(Endpoint):
    tag = TAG

    @Operation("remove_managed_player")
    def post(self, username: str) -> Profile:
        """Their finished matches stay, under a made-up name. Their username is free again."""
        return self.commit(lambda: profile_of(people.remove(relay=self.token_owner, username=username)))


class LinkEndpoint(Endpoint):
    tag = TAG

    @Operation("link_managed_player", status=201, gives_secret=True)
    def post(self, username: str) -> BrowserLink:
        """Signs a browser in as that player. It ends their earlier link, and signs out whoever used that."""
        return {"url": public_link(people.new_link(relay=self.token_owner, username=username), self.request)}
