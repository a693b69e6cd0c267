"""Writes a relay's feed, in the transaction of each change. So its words are those of that moment."""

from django.dispatch import receiver

from hapwhite.feeds.feed_events import FeedEventType, NewFeedEvent, relay_feed
from hapwhite.feeds.services.publishing import publish
from matches.models.loaded_match import LoadedMatch
from matches.services.saving import relayed_match_changed
from relays.loading import channels_following, tournaments_known_in
from relays.models import Channel
from relays.presenters.announcements import announcement
from relays.presenters.match_news import MatchNews
from relays.presenters.shapes import Announcement
from relays.presenters.tournaments import ANNOUNCED, buttons_with, tournament_words
from tournaments.feed_events import ScheduleFeedEvent
from tournaments.models import Event, Tournament
from tournaments.services.event_lock import announced
from tournaments.services.telling_entrants import entrants_told

_MOST_MENTIONED = 50
_OF_ONE_PLACE = {ScheduleFeedEvent.PLACE_GIVEN, ScheduleFeedEvent.PUT_ON_WAITING_LIST, ScheduleFeedEvent.LEFT_OUT}


@receiver(relayed_match_changed)
def announce_match(loaded: LoadedMatch, **_: object) -> None:
    loaded.unpublished += list(MatchNews(loaded).events())


@receiver(announced)
def announce_tournament(event: Event, kind: FeedEventType, data: dict[str, object], **_: object) -> None:
    if kind in ANNOUNCED and isinstance(event, Tournament):
        publish(
            NewFeedEvent(relay_feed(channel.relay_id), kind, {**said, "channel": channel.key})
            for channel in _channels_to_tell(event)
            if (said := _announcement(kind, data, event, channel.relay_id))
        )


@receiver(entrants_told)
def tell_entrants(
    tournament: Tournament, kind: FeedEventType, player_ids: set[int], data: dict[str, object], **_: object
) -> None:
    """A chat service distrusts a bot that writes to many people at once, so a mention serves wherever it can."""
    channels = [] if kind in _OF_ONE_PLACE else _channels_to_tell(tournament)
    entrants = tournament.entrants.filter(player__manager__isnull=False).order_by("pk")
    managed = entrants.values_list("player", "player__username", "player__manager")
    hearers = {player: (username, manager) for player, username, manager in managed if player in player_ids}
    if not ((channels or hearers) and (said := _announcement(kind, data, tournament))):
        return
    events, mentioned = [], set()
    for channel in channels:
        members = set(channel.members.values_list("player", flat=True))
        here = [player for player in hearers if player in members][:_MOST_MENTIONED]
        mentioned.update(here)
        place = {"channel": channel.key, "mentions": [hearers[player][0] for player in here]}
        events.append(NewFeedEvent(relay_feed(channel.relay_id), kind, {**said, **place}))
    for player, (username, manager) in hearers.items():
        own = {"player": username, "private": True, "repeat": player in mentioned}
        events.append(NewFeedEvent(relay_feed(manager), kind, {**said, **own}))
    publish(events)


def _channels_to_tell(tournament: Tournament) -> list[Channel]:
    following = channels_following(tournament)
    return [each for each in following if tournament.public or tournaments_known_in(each).contains(tournament)]


def _announcement(
    kind: FeedEventType, data: dict[str, object], tournament: Tournament, relay_id: int | None = None
) -> Announcement | None:
    if words := tournament_words(kind, data, tournament, relay_id):
        return {**announcement(data, words), "buttons": buttons_with(kind, tournament)}
    return None
