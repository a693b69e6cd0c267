"""An event's co-hosts and its feed. Like `entrants.py`, these are mounted for both kinds of event."""

from functools import partial
from typing import TypedDict

from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.lanes import Lane
from hapwhite.feeds.api.endpoints import Events, FeedEndpoint, feed_operation
from hapwhite.players.models import Player
from hapwhite.players.services.accounts import find_player
from tournaments.api.endpoints import EventEndpoint
from tournaments.api.inputs import CohostInput
from tournaments.models import Event
from tournaments.services import hosting
from tournaments.views.events import organizers_of


class Organizers(TypedDict):
    organizers: list[str]


class CohostsEndpoint(EventEndpoint[Event]):
    @Operation("add_{}_cohost", body=CohostInput, lane=Lane.SLOW)
    def post(self, slug: str, body: Fields) -> Organizers:
        """A co-host is another organizer, who can then do all that you can in this event."""
        event = self.own(slug)

        def change() -> Organizers:
            hosting.add_cohost(event=event, player=find_player(body["username"], attr="username"))
            return {"organizers": organizers_of(event)}

        return self.commit(change)


class CohostEndpoint(EventEndpoint[Event]):
    @Operation("remove_{}_cohost", status=204, lane=Lane.SLOW)
    def delete(self, slug: str, username: str) -> None:
        hosting.remove_cohost(event=self.own(slug), player=find_player(username, attr="username"))


class EventsEndpoint(EventEndpoint[Event], FeedEndpoint):
    @feed_operation("follow_{}")
    def get(self, slug: str, query: Fields) -> Events:
        event = self.visible(slug)
        return self.follow(
            event.feed, query, while_true=None if event.public else partial(_sees, event.pk, self.viewer)
        )


def _sees(event_id: int, viewer: Player | None) -> bool:
    return Event.objects.visible_to(viewer).filter(pk=event_id).exists()
