"""A match as it is held in memory for one request or job: its rows, secrets and all, and what follows from them."""

from dataclasses import dataclass, field
from typing import Any

from hapwhite.feeds.feed_events import FeedEventType, NewFeedEvent, player_feed
from hapwhite.players.models import Player
from hapwhite.players.rules.names import HOUSE
from matches.models import Board, Match, Seat
from matches.models.runs import Run
from matches.rules.auction import Auction
from matches.rules.phases import OVER, Phase


@dataclass(eq=False)
class Side(Run[Board]):
    """One seat, with its player's names and moves."""

    seat: Seat
    username: str
    shown_name: str
    renames: int
    manager_id: int | None
    # By round number, then card.
    bids: dict[int, dict[int, int]] = field(default_factory=dict)

    @property
    def position(self) -> int:
        return self.seat.position

    @property
    def is_house(self) -> bool:
        return self.username == HOUSE

    @property
    def awarded_tiles(self) -> frozenset[int]:
        return frozenset(self.seat.given_tiles or (board.tile for board in self.boards.values() if board.tile))


class LoadedMatch:
    def __init__(self, match: Match, sides: list[Side], inviter: str | None) -> None:
        self.match, self.sides, self.inviter = match, sides, inviter
        self.options = match.options
        # For `saving.save`: the match's row as it was read, and the events not yet written.
        self.stored: dict[str, Any] = dict(vars(match))
        self.unpublished: list[NewFeedEvent] = []
        # Whether anything was written, as opposed to a move being repeated.
        self.moved = False

    @property
    def phase(self) -> Phase:
        return Phase(self.match.phase)

    @property
    def is_over(self) -> bool:
        return self.match.phase in OVER

    @property
    def is_practice(self) -> bool:
        return self.sides[0].seat.given_tiles is not None

    @property
    def awaits_anyone(self) -> bool:
        return self.match.phase == Phase.INVITED and self.match.open_invitation

    @property
    def unready(self) -> list[Side]:
        """Those for whom the boards stay shut."""
        asked = self.options.ready_seconds and self.match.phase == Phase.SOLVING
        return [side for side in self.sides if not (side.seat.ready_at or side.is_house)] if asked else []

    @property
    def winner(self) -> Side | None:
        return None if self.match.winner_position is None else self.sides[self.match.winner_position]

    @property
    def is_rated(self) -> bool:
        """As it stands. The query of `services.rating` asks the same of many matches at once."""
        loser_never_played = self.winner is not None and not self.opponent_of(self.winner).boards
        return self.match.rated and not loser_never_played and not any(side.seat.too_fast for side in self.sides)

    def side_of(self, player: Player | None) -> Side | None:
        return next((side for side in self.sides if player and side.seat.player_id == player.pk), None)

    def opponent_of(self, side: Side) -> Side:
        return self.sides[1 - side.position]

    def opening_auction(self) -> Auction:
        """Once tiles are awarded: the bidding before its first bid."""
        first, second = self.sides
        return Auction.begin((first.awarded_tiles, second.awarded_tiles), self.match.deal, self.options.rounds)

    def auction(self) -> Auction:
        """Once tiles are awarded: the bidding as far as both players have bid."""
        first, second = self.sides
        auction = self.opening_auction()
        for number in sorted(first.bids.keys() & second.bids.keys()):
            auction = auction.settle(first.bids[number], second.bids[number])
        return auction

    def awaited(self) -> list[Side]:
        match self.match.phase:
            case Phase.INVITED:
                return self.sides[1:]
            case Phase.SOLVING:
                return self.unready or [side for side in self.sides if not side.done]
            case Phase.DECIDING:
                return [side for side in self.sides if not side.seat.proceeded_at]
            case Phase.BIDDING:
                settled = min(len(side.bids) for side in self.sides)
                return [side for side in self.sides if len(side.bids) == settled]
        return []

    def announce(self, kind: FeedEventType, *, by: Side | None = None, **data: object) -> None:
        """Tell of a change that everyone can see: on the match's feed, and to each player but the one who made it."""
        data = {"match": self.match.id, **({"player": by.username} if by else {}), **data}
        self.match.last_event += 1
        self.match.revision += 1
        self.unpublished.append(NewFeedEvent(self.match.feed, kind, data))
        for side in self.sides:
            if side is not by:
                self.tell(side, kind, **data)

    def tell(self, side: Side, kind: FeedEventType, **data: object) -> None:
        if not side.is_house:
            self.unpublished.append(
                NewFeedEvent(player_feed(side.seat.player_id), kind, {"match": self.match.id, **data})
            )
