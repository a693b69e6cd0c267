"""Plays a log through the rules, one entry at a time. Each method is named for the type of entry that it takes."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from hapwhite.core.refusals import Refusal
from matches.management.verifier.claims import Claim, Disagreement
from matches.management.verifier.house import bids_in, check_house_bids
from matches.management.verifier.setup import RecordedSetup, board_in
from matches.presenters.shapes import MatchResult
from matches.rules.auction import Auction, Bids, Hands
from matches.rules.chat_clock import chat_time_ms
from matches.rules.deal import BOARD_NUMBERS
from matches.rules.haps import Hap, judge, read_hap
from matches.rules.house import house_time_ms
from matches.rules.phases import Ending
from matches.rules.tiles import earned_hands

SEATS = (0, 1)
RUNS = [(seat, number) for seat in SEATS for number in BOARD_NUMBERS]


@dataclass
class OpenBoard:
    number: int
    opened_at: datetime
    calls: list[Hap] = field(default_factory=list)


class Replay:
    def __init__(self, setup: RecordedSetup) -> None:
        self.setup = setup
        self.unready = {seat for seat in SEATS if setup.options.ready_seconds and not setup.is_house(seat)}
        self.open_boards: dict[int, OpenBoard] = {}
        # By seat and board.
        self.totals_ms: dict[tuple[int, int], int] = {}
        self.auction: Auction | None = None
        self.have_proceeded: set[int] = set()
        # This round's, by seat. Those of a round that was never settled are None.
        self.bids: dict[int, Bids | None] = {}
        self.is_over = False
        self.result: MatchResult | None = None
        if setup.given_hands:
            self._begin_auction(setup.given_hands)
            self.have_proceeded.update(SEATS)

    def take(self, entry: Claim) -> None:
        entry.require(not self.is_over, "comes after the end of the match")
        try:
            getattr(self, f"_{entry['type'].value}")(entry)
        except Refusal as refusal:
            raise Disagreement(f"{entry.place} breaks the rules: {refusal.detail}") from refusal

    def _started(self, entry: Claim) -> None:
        entry.fail("starts the match a second time")

    def _ready(self, entry: Claim) -> None:
        seat = self.setup.seat_in(entry)
        entry.require(seat in self.unready, "says ready for a player who was not being asked")
        self.unready.remove(seat)

    def _opened(self, entry: Claim) -> None:
        seat, number = self.setup.seat_in(entry), board_in(entry)
        entry.require(not self.setup.given_hands, "opens a board in bidding practice")
        entry.require(not self.unready or self.setup.is_house(seat), "opens a board before both players are ready")
        entry.require((seat, number) not in self.totals_ms, f"opens board {number} a second time")
        entry.require(seat not in self.open_boards, f"opens board {number} while another is open")
        self.open_boards[seat] = OpenBoard(number, entry["at"].moment())

    def _called(self, entry: Claim) -> None:
        _, board = self._open_board_in(entry)
        hap = read_hap(entry["hap"].text())
        entry.require(hap not in board.calls, f"calls {hap} a second time")
        board.calls.append(hap)

    def _gyul(self, entry: Claim) -> None:
        setup, (seat, board) = self.setup, self._open_board_in(entry)
        verdict = judge(setup.dealt.boards[board.number - 1], board.calls)
        entry["wrong"].must_be(verdict.wrong, "the board and the calls give")
        entry["missed"].must_be(verdict.missed, "the board and the calls give")
        true_time = self._true_time(seat, board, entry)
        if ruling := setup.set_times.get((seat, board.number)):
            for time in ("elapsed_ms", "penalty_ms"):
                entry[time].must_be(ruling[time].whole(), f"the ruling at {ruling.place} sets")
        else:
            entry["elapsed_ms"].must_be(*true_time)
            entry["penalty_ms"].must_be(verdict.penalty_ms(setup.options.penalty_seconds), "the verdict gives")
        self.totals_ms[seat, board.number] = entry["elapsed_ms"].whole() + entry["penalty_ms"].whole()
        del self.open_boards[seat]

    def _tiles_awarded(self, entry: Claim) -> None:
        entry.require(len(self.totals_ms) == len(RUNS), "awards the tiles before every board is done")
        entry.require(self.auction is None, "awards the tiles a second time")
        self._begin_auction(earned_hands([self.totals_ms[run] for run in RUNS], self.setup.dealt.lots))

    def _proceeded(self, entry: Claim) -> None:
        seat = self.setup.seat_in(entry)
        entry.require(self.auction, "proceeds before the tiles are awarded")
        entry.require(seat not in self.have_proceeded, "proceeds a second time")
        self.have_proceeded.add(seat)

    def _bid(self, entry: Claim) -> None:
        seat, auction = self.setup.seat_in(entry), self.auction
        if auction is None or len(self.have_proceeded) < len(SEATS):
            entry.fail("bids before both players have proceeded")
        entry.require(auction.winner is None, "bids after the match was won")
        entry["round"].must_be(auction.round_number, "the round being played is")
        entry.require(seat not in self.bids, "bids twice in one round")
        self.bids[seat] = None if entry["bids"].value is None else self._bids_in(entry, auction, seat)
        if len(self.bids) == len(SEATS):
            first, second = self.bids.pop(0), self.bids.pop(1)
            if first is None or second is None:
                entry.fail("completes a round of which one player's bids are left out")
            self.auction = auction.settle(first, second)

    def _ended(self, entry: Claim) -> None:
        winner = self.setup.winner_in(entry)
        ending = entry["ending"].one_of([Ending.POINTS, Ending.CONCESSION, Ending.FORFEIT])
        if self.auction and self.auction.winner is not None:
            entry["ending"].must_be(Ending.POINTS, "the bids end the match on")
            entry["winner"].must_be(self.setup.players[self.auction.winner], "the bids give")
        else:
            entry.require(ending is not Ending.POINTS, "ends the match on points, but nobody has won the bidding")
            entry.require(winner or ending is not Ending.CONCESSION, "has a concession with no winner")
        self.is_over, self.result = True, {"winner": winner, "reason": ending}

    def _cancelled(self, entry: Claim) -> None:
        entry.require(not self.auction or self.auction.winner is None, "cancels a match that was won")
        self.is_over = True

    def _open_board_in(self, entry: Claim) -> tuple[int, OpenBoard]:
        seat, number = self.setup.seat_in(entry), board_in(entry)
        board = self.open_boards.get(seat)
        if board is None or board.number != number or entry["at"].moment() < board.opened_at:
            entry.fail(f"plays on board {number} when it is not open")
        return seat, board

    def _true_time(self, seat: int, board: OpenBoard, gyul: Claim) -> tuple[int, str]:
        if self.setup.is_house(seat):
            pace = self.setup.options.house_pace
            return house_time_ms(self.setup.seed, pace, board.number), "the seed gives the house"
        by_server = (gyul["at"].moment() - board.opened_at) // timedelta(milliseconds=1)
        source = "the time from opening to Gyul is"
        if not any(map(gyul.has, ("shown_at", "sent_at", "server_elapsed_ms"))):
            return by_server, source
        gyul["server_elapsed_ms"].must_be(by_server, source)
        return chat_time_ms(gyul["shown_at"].moment(), gyul["sent_at"].moment(), by_server), "the chat's stamps give"

    def _bids_in(self, entry: Claim, auction: Auction, seat: int) -> Bids:
        bids = bids_in(entry["bids"], auction, seat)
        if self.setup.is_house(seat):
            check_house_bids(entry, self.setup, auction, seat)
        return bids

    def _begin_auction(self, hands: Hands) -> None:
        self.auction = Auction.begin(hands, self.setup.dealt, self.setup.options.rounds)
