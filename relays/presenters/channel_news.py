"""What a match's channel is told: that its hosts are needed, and how it ended."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from hapwhite.feeds.feed_events import NewFeedEvent, relay_feed
from hapwhite.players.models import Player
from matches.models.loaded_match import LoadedMatch
from matches.presenters.shapes import MatchView
from relays.access import hosts_to_call, is_held_in, surely_hosts
from relays.feed_events import RelayFeedEvent
from relays.models import Channel
from relays.presenters.announcements import announcement
from relays.presenters.match_words import LONGEST_REASON
from relays.presenters.status import result
from relays.presenters.wording import Reply, link_to, names_in, safe_text, versus
from rulings.access import host_role
from rulings.presenters.rulings import review_view, reviews_of

_MOST_CALLED = 10
_TO_HOSTS = "Hosts: {name} asks for a review of {players}. Rule in its thread, or end it there with ?dismiss."
_TO_ORGANIZERS = "{name} asks for a review of {players}. Its organizers read it and rule in the admin."


def call_hosts(
    loaded: LoadedMatch, view: MatchView, data: Mapping[str, Any], channels: Iterable[Channel]
) -> Iterator[NewFeedEvent]:
    for channel in channels:
        feed, links = relay_feed(channel.relay_id), link_to(loaded, channel.relay_id)
        is_held = is_held_in(loaded.match, channel)
        hosts = [each for each in hosts_to_call(channel) if is_held and not loaded.side_of(each.player)][:_MOST_CALLED]
        text = (_TO_HOSTS if is_held else _TO_ORGANIZERS).format(
            name=names_in(view)[data["player"]], players=versus(view)
        )
        call = announcement(data, Reply(text, links=links))
        call["channel"], call["mentions"] = channel.key, [each.player.username for each in hosts]
        call["buttons"] = [{"label": "Read the reason", "text": "?reviews"}] if is_held else []
        yield NewFeedEvent(feed, RelayFeedEvent.HOSTS_CALLED, call)
        for host in (each.player for each in hosts if surely_hosts(each)):
            said = announcement(data, Reply(open_reviews(loaded, view, host)[-1], links=links))
            yield NewFeedEvent(feed, RelayFeedEvent.REVIEW_REASON, {**said, "player": host.username, "private": True})


def open_reviews(loaded: LoadedMatch, view: MatchView, host: Player) -> list[str]:
    """A line for each, for that host alone."""
    role, lines = host_role(loaded, host), []
    for review in reviews_of(loaded).filter(ruling=None):
        seen = review_view(loaded, review, role)
        asks = f"{names_in(view)[seen['player']]} asks for a review of {versus(view)}."
        if seen["reason"] is None:
            lines.append(f"{asks} You are an entrant, so the reason is hidden from you until the tiles are out.")
        else:
            lines.append(f"{asks} Reason: {safe_text(seen['reason'], LONGEST_REASON)}")
    return lines


def post_result(loaded: LoadedMatch, view: MatchView, channels: Iterable[Channel]) -> Iterator[NewFeedEvent]:
    """A tournament tells its own results to the channels that follow it."""
    for channel in channels:
        if channel.key and (loaded.match.invited_by_id or not _follows(channel, loaded)):
            said = Reply(f"{versus(view)}: {result(view)}", links=link_to(loaded, channel.relay_id))
            posted = {**announcement({"match": loaded.match.id}, said), "channel": channel.key}
            yield NewFeedEvent(relay_feed(channel.relay_id), RelayFeedEvent.RESULT_POSTED, posted)


def _follows(channel: Channel, loaded: LoadedMatch) -> bool:
    is_tied = channel.tournament is not None and channel.tournament.committee_id == loaded.match.committee_id
    return is_tied or is_held_in(loaded.match, channel)
