"""Turns one change to a match into events for the relays of its players."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import takewhile
from typing import Any, NamedTuple

from hapwhite.feeds.feed_events import FeedEventType, NewFeedEvent, player_feed, relay_feed
from hapwhite.players.models import Player
from matches.feed_events import MatchFeedEvent
from matches.models.loaded_match import LoadedMatch, Side
from matches.presenters.matches import view_of
from matches.presenters.shapes import MatchView
from matches.rules.deal import BOARD_NUMBERS
from matches.rules.phases import Phase
from matches.rules.rulings import RulingKind
from relays.feed_events import RelayFeedEvent
from relays.loading import channels_of
from relays.presenters.announcements import announcement
from relays.presenters.channel_news import call_hosts, post_result
from relays.presenters.controls import bid_menu, own_buttons, shared_buttons
from relays.presenters.match_words import ruling_words, words_for
from relays.presenters.shapes import Announcement
from relays.presenters.wording import Reply
from rulings.access import Role
from rulings.presenters.rulings import ruling_view

_BEFORE_A_ROUND = {MatchFeedEvent.TILES_AWARDED, MatchFeedEvent.PROCEEDED, MatchFeedEvent.ROUND_SETTLED}
_BEFORE_A_TURN = {MatchFeedEvent.STARTED, MatchFeedEvent.BOTH_READY, MatchFeedEvent.TILES_AWARDED}
_NO_NEWS = {MatchFeedEvent.YOUR_TURN, MatchFeedEvent.BOARD_OPENED}
_WITH_BUTTONS = {MatchFeedEvent.INVITED, MatchFeedEvent.STARTED, MatchFeedEvent.TILES_AWARDED}


class Happening(NamedTuple):
    kind: FeedEventType
    data: Mapping[str, Any]
    # Whose secret it is, or None if it is public.
    side: Side | None = None


class MatchNews:
    """Make it just before the match's events are written, while `loaded` is as they left it."""

    def __init__(self, loaded: LoadedMatch) -> None:
        self._loaded = loaded
        self._managed = [side for side in loaded.sides if side.manager_id]
        self._channels = channels_of(loaded)

    def events(self) -> Iterator[NewFeedEvent]:
        # A relay is told of every turn, and not only of those that a player did not bring about.
        happenings = [each for each in self._published() if each.kind not in _NO_NEWS]
        for each in [*happenings, *self._what_is_awaited(happenings)]:
            yield from self._in_private(each, each.side) if each.side else self._in_public(each)
            if each.kind is MatchFeedEvent.REVIEW_REQUESTED:
                yield from call_hosts(self._loaded, self._public_view, each.data, self._channels.values())
            elif each.kind is MatchFeedEvent.FINISHED:
                yield from post_result(self._loaded, self._public_view, self._channels.values())
            elif each.kind is MatchFeedEvent.TILES_AWARDED:
                yield from self._times_that_were_corrected()
        # Last, so that no player waits for eight pictures before they hear that it is their turn.
        if any(each.kind is MatchFeedEvent.TILES_AWARDED for each in happenings) and not self._loaded.is_practice:
            for number in BOARD_NUMBERS:
                shown = {"match": self._loaded.match.id, "board": number}
                yield from self._in_public(Happening(RelayFeedEvent.BOARD_SHOWN, shown))

    def _published(self) -> Iterator[Happening]:
        """A player's own feed repeats the match's, less their own moves. Only the rest of it is secret."""
        events, match_feed = self._loaded.unpublished, self._loaded.match.feed
        public = [(event.type, event.data) for event in events if event.feed == match_feed]
        owners = {player_feed(side.seat.player_id): side for side in self._managed}
        for event in events:
            if event.feed == match_feed:
                yield Happening(event.type, event.data)
            elif event.feed in owners and (event.type, event.data) not in public:
                yield Happening(event.type, event.data, owners[event.feed])

    def _what_is_awaited(self, happenings: list[Happening]) -> Iterator[Happening]:
        match, kinds = self._loaded.match, {each.kind for each in happenings}
        round_opens = self._loaded.phase is Phase.BIDDING and kinds & _BEFORE_A_ROUND
        if round_opens and (now := self._public_view["round"]):
            data = {"match": match.id, "round": now["number"], "cards": now["cards"]}
            yield Happening(RelayFeedEvent.ROUND_OPENED, data)
        fresh_board = MatchFeedEvent.BOARD_REPLACED in kinds or any(
            each.data.get("ruling") == RulingKind.REPLACE_BOARD for each in happenings
        )
        if round_opens or fresh_board or kinds & _BEFORE_A_TURN:
            for side in self._loaded.awaited():
                if side.manager_id:
                    yield Happening(MatchFeedEvent.YOUR_TURN, {"match": match.id, "deadline": match.deadline}, side)

    def _times_that_were_corrected(self) -> Iterator[NewFeedEvent]:
        """Until the tiles, only its player was told what a ruling did to a time."""
        match, anyone = self._loaded.match, Role(None, None, may_rule=False, may_watch=False)
        rulings = match.rulings.filter(kind__in=(RulingKind.SET_TIME, RulingKind.REPLAY)).order_by("-pk")
        since_replay = list(takewhile(lambda each: each.kind == RulingKind.SET_TIME, rulings))
        for ruling in reversed(since_replay):
            words = ruling_words(ruling_view(self._loaded, ruling, anyone), self._public_view)
            yield from self._in_public(
                Happening(MatchFeedEvent.RULING, {"match": match.id, "ruling": ruling.kind}), words
            )

    def _in_public(self, happening: Happening, words: Reply | None = None) -> Iterator[NewFeedEvent]:
        said = announcement(happening.data, words or self._words(happening, self._public_view))
        said["buttons"] = shared_buttons(self._public_view) if happening.kind in _WITH_BUTTONS else []
        first = self._managed[0]
        for side in self._managed:
            repeat = side is not first and side.manager_id == first.manager_id
            yield self._event(happening.kind, side, {**said, "repeat": repeat})

    def _in_private(self, happening: Happening, side: Side) -> Iterator[NewFeedEvent]:
        view = view_of(self._loaded, Player(pk=side.seat.player_id))
        said = announcement(happening.data, self._words(happening, view))
        if happening.kind not in (MatchFeedEvent.VERDICT, MatchFeedEvent.RULING):
            said["buttons"], said["menu"] = own_buttons(view), bid_menu(view)
        yield self._event(happening.kind, side, {**said, "private": True})

    def _words(self, happening: Happening, view: MatchView) -> Reply | None:
        if happening.kind is not MatchFeedEvent.RULING:
            return words_for(happening.kind, happening.data, view)
        hearer = Role(None, happening.side, may_rule=False, may_watch=False)
        return ruling_words(ruling_view(self._loaded, self._loaded.match.rulings.latest("pk"), hearer), view)

    def _event(self, kind: FeedEventType, side: Side, said: Announcement) -> NewFeedEvent:
        assert side.manager_id
        place = {
            "player": side.username,
            "match": self._loaded.match.id,
            "channel": self._channels[side.manager_id].key if side.manager_id in self._channels else None,
        }
        return NewFeedEvent(relay_feed(side.manager_id), kind, {**said, **place})

    @cached_property
    def _public_view(self) -> MatchView:
        return view_of(self._loaded, None)
