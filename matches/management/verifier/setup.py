"""What a match was played with: its players, options and deal, and the rulings that stand in its log."""

from dataclasses import dataclass, field

from hapwhite.players.rules.names import HOUSE
from matches.management.verifier.claims import Claim
from matches.management.verifier.options import read_options
from matches.presenters.records.format import EntryType, pieces_of
from matches.rules.auction import Hands
from matches.rules.deal import BOARD_NUMBERS, Deal, deal
from matches.rules.options import Options
from matches.rules.pieces import PIECES, PIECES_ON_BOARD, Layout
from matches.rules.rulings import RulingKind, replacement_board
from matches.rules.tiles import HAND_SIZE, TILES, split_tiles

_ALL_PIECES = pieces_of(tuple(range(len(PIECES))))


@dataclass
class RecordedSetup:
    seed: str
    players: list[str]
    options: Options
    dealt: Deal
    boards_given: bool
    # In bidding practice.
    given_hands: Hands | None
    # The last ruling on each time, by seat and board, and the last on the result.
    set_times: dict[tuple[int, int], Claim] = field(default_factory=dict)
    set_result: Claim | None = None
    replaced: list[int] = field(default_factory=list)

    def seat_in(self, entry: Claim) -> int:
        return self.players.index(entry["player"].one_of(self.players))

    def winner_in(self, entry: Claim) -> str | None:
        return entry["winner"].one_of([*self.players, None])

    def is_house(self, seat: int) -> bool:
        return self.players[seat] == HOUSE


def board_in(entry: Claim) -> int:
    return entry["board"].one_of(BOARD_NUMBERS)


def read_setup(record: Claim) -> tuple[RecordedSetup, list[Claim]]:
    """Also returns the log's entries of play: those after its start, less the rulings."""
    seed, players = record["seed"].text(), [name.text() for name in record["players"].items(2)]
    record["players"].require(players[0] != players[1], "names one player twice")
    start, *entries = _from_start(record["log"])
    dealt, given = deal(seed), start["given_boards"]
    if given.value is not None:
        dealt = dealt._replace(boards=tuple(_layout(board) for board in given.items(len(BOARD_NUMBERS))))
    options = read_options(record["options"], with_house=HOUSE in players)
    setup = RecordedSetup(seed, players, options, dealt, given.value is not None, _given_hands(start))
    for entry in entries:
        if entry["type"].value == EntryType.RULING:
            _apply(setup, entry)
    return setup, [entry for entry in entries if entry["type"].value != EntryType.RULING]


def _from_start(log: Claim) -> list[Claim]:
    """Before the start come only the rulings on plays that a `replay` has wiped out."""
    entries = log.items()
    types = [entry["type"].one_of(list(EntryType)) for entry in entries]
    for entry in entries:
        entry["at"].moment()
    log.require(EntryType.STARTED in types, "has no start")
    start = types.index(EntryType.STARTED)
    for entry, entry_type in zip(entries[:start], types, strict=False):
        entry.require(entry_type is EntryType.RULING, "comes before the match has started")
    if start:
        entries[start - 1]["kind"].must_be(RulingKind.REPLAY, "the ruling before a start must be")
    return entries[start:]


def _given_hands(start: Claim) -> Hands | None:
    if not start.has("given_tiles"):
        return None
    given = start["given_tiles"]
    tiles = {tile.whole(1, len(TILES)) for tile in given.items(HAND_SIZE)}
    given.require(len(tiles) == HAND_SIZE, "has the same tile twice")
    return split_tiles(tiles)


def _layout(board: Claim) -> Layout:
    layout = tuple(_ALL_PIECES.index(piece.one_of(_ALL_PIECES)) for piece in board.items(PIECES_ON_BOARD))
    board.require(len(set(layout)) == len(layout), "has the same piece twice")
    return layout


def _apply(setup: RecordedSetup, ruling: Claim) -> None:
    match ruling["kind"].one_of(list(RulingKind)):
        case RulingKind.SET_TIME:
            setup.set_times[setup.seat_in(ruling), board_in(ruling)] = ruling
        case RulingKind.SET_RESULT:
            setup.set_result = ruling
        case RulingKind.REPLACE_BOARD:
            _replace_board(setup, ruling)
        case RulingKind.REPLAY:
            ruling.fail("has the match played again, but comes after its start")


def _replace_board(setup: RecordedSetup, ruling: Claim) -> None:
    number, boards = board_in(ruling), list(setup.dealt.boards)
    ruling["old_pieces"].must_be(pieces_of(boards[number - 1]), f"board {number} had")
    setup.replaced.append(number)
    boards[number - 1] = replacement_board(setup.seed, number, setup.replaced.count(number))
    setup.dealt = setup.dealt._replace(boards=tuple(boards))
    setup.set_times = {run: claim for run, claim in setup.set_times.items() if run[1] != number}
