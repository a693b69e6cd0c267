"""An event's co-hosts and its feed. Like `entrants.py`, these are mounted for both kinds of event."""

from functools import partial

from hapwhite.core.api.operations import Fields, Operation
from hapwhite.core.lanes import Lane
from hapwhite.feeds.api.endpoints import FeedEndpoint, feed_operation
from hapwhite.feeds.presenters.feed_events import Events
from hapwhite.players.models import Committee, Player
from hapwhite.players.services.accounts import find_player
from tournaments.api.endpoints import EventEndpoint
from tournaments.api.inputs import CohostInput
from tournaments.models import Contest, Event, Tournament
from tournaments.presenters.events import organizers_of
from tournaments.presenters.shapes import Organizers
from tournaments.rules.choices import Phase
from tournaments.services.cohosts import add_cohost, dismiss_cohost, invite_cohost


def with_cohost(committee: Committee, body: Fields, by: Player) -> Organizers:
    player = find_player(body["username"], attr="username")
    if body["invite"]:
        invite_cohost(committee=committee, player=player, by=by)
    else:
        add_cohost(committee=committee, player=player)
    return {"organizers": organizers_of(committee.pk)}


class CohostsEndpoint(EventEndpoint[Event]):
    @Operation({Tournament: "add_tournament_cohost", Contest: "add_contest_cohost"}, body=CohostInput, lane=Lane.SLOW)
    def post(self, slug: str, body: Fields) -> Organizers:
        """A co-host can then do all that you can in this event."""
        committee = self.own(slug).committee
        return self.commit(lambda: with_cohost(committee, body, self.player))


class CohostEndpoint(EventEndpoint[Event]):
    @Operation({Tournament: "remove_tournament_cohost", Contest: "remove_contest_cohost"}, status=204, lane=Lane.SLOW)
    def delete(self, slug: str, username: str) -> None:
        dismiss_cohost(committee=self.own(slug).committee, player=find_player(username, attr="username"))


class EventFeedEndpoint(EventEndpoint[Event], FeedEndpoint):  # type: ignore[override]
    @feed_operation({Tournament: "follow_tournament", Contest: "follow_contest"})
    def get(self, slug: str, query: Fields) -> Events:
        event = self.visible(slug)
        # Only a tournament that has started is sure to stay public.
        for_everyone = event.public and isinstance(event, Tournament) and event.phase != Phase.REGISTERING
        return self.follow(
            event.feed, query, while_true=None if for_everyone else partial(_sees, event.pk, self.viewer)
        )


def _sees(event_id: int, viewer: Player | None) -> bool:
    return Event.objects.visible_to(viewer).filter(pk=event_id).exists()
