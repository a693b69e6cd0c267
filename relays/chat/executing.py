"""Carries out a message through the same services as the other routes, and with the same arrival time."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple
from uuid import UUID

from hapwhite.feeds.services.publishing import publishing_last
from hapwhite.players.models import Player
from matches.access import seen_by
from matches.errors import BoardNotOpen, TypedInPublic
from matches.loading import lock_match
from matches.models.loaded_match import LoadedMatch, Side
from matches.models.runs import B, Run
from matches.presenters.matches import summary_of
from matches.presenters.shapes import Action
from matches.rules.auction import Bids
from matches.rules.deal import BOARD_NUMBERS
from matches.rules.phases import Phase
from matches.services import bidding, endings, invitations, readying, solving
from relays.rules.hints import bare_answer, hint_at, hint_for
from relays.rules.moves import Bid, Call, Command, Open, Word
from relays.rules.parser import parse
from relays.services.chat_clock import is_trusted, note_gyul_sent

OPEN_A_BOARD_FIRST = "Open a board first, as with ?board1, and call in a later message."
_SERVICES = {
    Word.ACCEPT: invitations.accept,
    Word.DECLINE: invitations.decline,
    Word.CANCEL: invitations.cancel,
    Word.READY: readying.say_ready,
    Word.PROCEED: bidding.proceed,
    Word.CONCEDE: endings.concede,
}


class Step(NamedTuple):
    command: Command
    # The board or the round that the command was taken to mean.
    number: int = 0
    moved: bool = False


@dataclass(frozen=True)
class Message:
    text: str
    writer: Player
    # Whose token brought it: a relay's, or the writer's own.
    sender: Player
    arrived_at: datetime
    sent_at: datetime | None = None
    public: bool = False
    # It mentions other people, so it is said to them and not to the host.
    to_others: bool = False


@dataclass
class ExecutedMessage:
    loaded: LoadedMatch
    steps: list[Step] = field(default_factory=list)
    hint: str | None = None

    @property
    def moved(self) -> bool:
        return any(step.moved for step in self.steps)


@publishing_last()
def execute_message(*, match_id: UUID, message: Message) -> ExecutedMessage:
    """If one command is refused, the transaction takes the others back with it."""
    done = ExecutedMessage(seen_by(lock_match(match_id), message.writer))
    side = done.loaded.side_of(message.writer)
    board_open = bool(side and side.open_board and not done.loaded.is_over)
    commands = [] if message.to_others else parse(message.text, board_open=board_open)
    if not (commands or done.loaded.is_over):
        done.hint = _hint(message.text, summary_of(done.loaded, message.writer)["actions"])
    if side and message.public and not all(isinstance(each, Word) or _only_shows(each, done) for each in commands):
        raise TypedInPublic
    for place, command in enumerate(commands):
        _carry_out(command, done, message, later=commands[place + 1 :])
    return done


def _hint(text: str, actions: list[Action]) -> str | None:
    if (word := bare_answer(text)) and word.value in actions:
        return hint_at(word)
    return hint_for(text, board_open=Action.GYUL in actions, owes_bid=Action.BID in actions)


def _only_shows(command: Command, done: ExecutedMessage) -> bool:
    """Once the tiles are out, the boards are no secret."""
    return isinstance(command, Open) and done.loaded.match.awarded_at is not None and not done.loaded.is_practice


def _carry_out(command: Command, done: ExecutedMessage, message: Message, *, later: list[Command]) -> None:
    if command in (Word.STATUS, Word.ODDS, Word.ANALYSIS, Word.HELP):
        done.steps.append(Step(command))
        return
    if isinstance(command, Open) and _only_shows(command, done):
        done.steps.append(Step(command, command.number))
        return
    side = done.loaded.side_of(message.writer)
    if isinstance(command, Call) and side and done.loaded.phase is Phase.SOLVING:
        _check_a_board_was_seen(side, done.steps)
    number = _number_meant(command, done, side, later)
    service = _service(command, number, message)
    arrived_at = _counted_at(message, done.loaded, side) if side else message.arrived_at
    done.loaded = loaded = service(match_id=done.loaded.match.id, player=message.writer, arrived_at=arrived_at)
    done.steps.append(Step(command, number, loaded.moved))
    if side and message.sent_at and isinstance(command, Call) and command.gyul and loaded.moved:
        note_gyul_sent(loaded, loaded.sides[side.position], sender=message.sender, number=number, at=message.sent_at)


def _counted_at(message: Message, loaded: LoadedMatch, side: Side) -> datetime:
    """What was typed before the deadline is in time, however long its relay took over it."""
    deadline, sent_at = loaded.match.deadline, message.sent_at
    if deadline and sent_at and sent_at <= deadline < message.arrived_at and is_trusted(loaded, side, message.sender):
        return max(deadline, side.open_board.opened_at) if side.open_board else deadline
    return message.arrived_at


def _check_a_board_was_seen(side: Side, earlier: list[Step]) -> None:
    if not side.boards or any(isinstance(step.command, Open) and step.moved for step in earlier):
        raise BoardNotOpen(OPEN_A_BOARD_FIRST)


def _service(command: Command, number: int, message: Message) -> partial[Any]:
    match command:
        case Open():
            return partial(solving.open_board, number=number)
        case Call(haps, gyul):
            stamped = message.sent_at is not None and message.sender != message.writer
            return partial(solving.call_haps, number=number, haps=haps, gyul=gyul, stamped=stamped)
        case Bid(bids):
            return partial(bidding.bid, round_number=number, bids=bids)
    return partial(_SERVICES[command])


def _number_meant(command: Command, done: ExecutedMessage, side: Side | None, later: list[Command]) -> int:
    match command:
        case Open(number):
            return number
        case Call() if side:
            named = [step.number for step in done.steps if isinstance(step.command, Open)]
            return named[0] if named else board_meant(side, later)
        case Bid(bids) if side:
            return _round_meant(done.loaded, side, bids)
    return 0


def board_meant(side: Run[B], later: list[Command]) -> int:
    """The open board, or else the last one closed, so that a repeated Gyul changes nothing.

    Nor may `gyul ?board2`, sent twice, close board 2.
    """
    closed = [(board.closed_at, number) for number, board in side.boards.items() if board.closed_at]
    if side.open_board and not (closed and Open(side.open_board.number) in later):
        return side.open_board.number
    return max(closed)[1] if closed else BOARD_NUMBERS[0]


def _round_meant(loaded: LoadedMatch, side: Side, bids: Bids) -> int:
    """The round in play, unless these are the very bids of an earlier round and not for the cards on offer."""
    auction = loaded.auction() if loaded.phase is Phase.BIDDING else None
    in_play = auction.round_number if auction else 0
    if auction and bids.keys() == set(auction.cards):
        return in_play
    return max((number for number, placed in side.bids.items() if placed == bids), default=in_play)
