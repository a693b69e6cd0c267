"""What each turn of a board gave away.

A turn's loss is 1, plus the best line known after it, less the best line known before it. Both are as the player could
foresee them, so the losses of a board that chance left alone add up to the turns played less the best line. The board's
real chance is never asked what another move would have brought.

- A shuffle is taken to leave the board as hard as it was. So Randomize spends its turn, and a randomizer costs nothing.
- A dye that walks into a brown is charged the mildest of a few imagined losses, whatever it really lost.
- A move is blamed only by a line that keeps clear of the browns and randomizers which were on the board.
- An extra turn pays for a detour that won it. Passing one by is no mistake.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from puzzles.rules import effects
from puzzles.rules.board import Board, Position
from puzzles.rules.dealer import ProvenBoard
from puzzles.rules.dyes import Dye, dyes_on_offer
from puzzles.rules.foresight import Foresight, Line, Sight
from puzzles.rules.markers import Marker, MarkerKind, triggers_ahead
from puzzles.rules.moves import Action, Move
from puzzles.rules.play import chosen_dye, move_for, replay
from puzzles.rules.turn import StepKind, Turn

_IMAGINED_BROWNS = 3


@dataclass(frozen=True)
class Verdict:
    """`line` begins with `best` and proves the loss. It is empty where there is none."""

    move: Move
    loss: int
    best: Move
    line: Line = ()


@dataclass(frozen=True)
class StartVerdict:
    cell: int
    loss: int
    best_cell: int
    line: Line  # From the best start.
    turns_needed: int  # From the start that was taken.


@dataclass(frozen=True)
class Analysis:
    start: StartVerdict | None = None
    turns: tuple[Verdict, ...] = ()
    turns_short: int = 0  # What the board still needed when play ended.


@dataclass(frozen=True)
class _Played:
    before: Position
    move: Move
    turn: Turn
    claim: Dye | None  # None for Randomize, and for a dye that failed.
    foreseen: tuple[Sight, ...]  # Where the player could expect it to lead.


def analyze(dealt: ProvenBoard, moves: Sequence[Move]) -> Analysis:
    board = dealt.board
    turns = list(replay(board, moves))
    positions = [board.opening(), *(turn.position for turn in turns)]
    end = positions[-1]
    if end.start is None:
        return Analysis()
    steps = zip(positions, moves, turns, strict=False)
    played = [_played(board, *step) for step in steps if step[1].action is not Action.START]
    openings = {start: Sight.of(board.started_at(start)) for start in board.starts}
    reached = [sight for each in played for sight in (Sight.of(each.before), *each.foreseen)]
    foresight = Foresight(board.grid, [*openings.values(), *reached, Sight.of(end)])
    _learn_dealers_line(foresight, dealt)
    foresight.connect([(Sight.of(each.before), each.claim) for each in played if each.claim])
    verdicts = [_verdict(board, foresight, each) for each in played]
    return Analysis(
        start=_start_verdict({start: foresight.line_from(sight) for start, sight in openings.items()}, end.start),
        turns=tuple(_paid_by_extra_turns(board, played, verdicts)),
        turns_short=len(foresight.line_from(Sight.of(end))),
    )


def _played(board: Board, before: Position, move: Move, turn: Turn) -> _Played:
    if move.action is Action.RANDOMIZE:
        return _Played(before, move, turn, None, (Sight.of(before),))
    dye = chosen_dye(board, before, move)
    if MarkerKind.BROWN not in turn.set_off:
        return _Played(before, move, turn, dye, (Sight.of(before).after(board.grid, dye),))
    imagined = (effects.dye(replace(board, seed=f"imagined/{each}"), before, dye) for each in range(_IMAGINED_BROWNS))
    return _Played(before, move, turn, None, tuple(Sight.of(each.position) for each in imagined))


def _learn_dealers_line(foresight: Foresight, dealt: ProvenBoard) -> None:
    """Unless it needed chance. Then one of its picks is out of reach, or it stops short."""
    board, first = dealt.board, dealt.line[0]
    opening = Sight.of(board.started_at(first.cell or 0) if first.action is Action.START else board.opening())
    sight, line = opening, []
    for cell in [move.cell for move in dealt.line if move.action is Action.DYE and move.cell is not None]:
        for dye in dyes_on_offer(board.grid, *sight):
            if dye.picks & board.grid.only(cell):
                line.append(dye)
                sight = sight.after(board.grid, dye)
    if sight.area == board.grid.cells:
        foresight.learn(opening, tuple(line))


def _start_verdict(lines: dict[int, Line], start: int) -> StartVerdict:
    best = min(lines, key=lambda cell: (len(lines[cell]), cell != start))
    return StartVerdict(start, len(lines[start]) - len(lines[best]), best, lines[best], len(lines[start]))


def _verdict(board: Board, foresight: Foresight, played: _Played) -> Verdict:
    as_played = 1 + min(len(foresight.line_from(sight)) for sight in played.foreseen)
    blameless = Verdict(played.move, 0, played.move)
    if played.claim and as_played <= len(foresight.line_from(Sight.of(played.before))):
        return blameless
    line = _clear_line(board, foresight, played.before)
    if line and len(line) < as_played:
        return Verdict(played.move, as_played - len(line), move_for(board, line[0]), line)
    return blameless


def _clear_line(board: Board, foresight: Foresight, position: Position) -> Line | None:
    """The best known that sets off no brown or randomizer now on the board. A randomizer may be all there is."""
    sight = Sight.of(position)
    for kinds in ({MarkerKind.BROWN, MarkerKind.RANDOMIZER}, {MarkerKind.BROWN}):
        avoid = triggers_ahead(board.grid, [marker for marker in position.markers if marker.kind in kinds])
        line = foresight.line_from(sight)
        if _crosses(line, avoid):
            line = foresight.search(sight, avoid=avoid)
        if not _crosses(line, avoid):
            return line
    return None


def _crosses(line: Line, triggers: Sequence[int]) -> bool:
    return any(dye.gains & cells for dye, cells in zip(line, triggers, strict=False))


def _paid_by_extra_turns(board: Board, played: Sequence[_Played], verdicts: Sequence[Verdict]) -> list[Verdict]:
    paid = list(verdicts)
    for won_at, each in enumerate(played):
        for cell in _extra_turns_won(board, each.turn):
            for index, marker in _while_on_the_board(played[: won_at + 1], cell):
                verdict = paid[index]
                if verdict.loss and not _crosses(verdict.line, triggers_ahead(board.grid, [marker])):
                    forgiven = Verdict(verdict.move, 0, verdict.move)
                    paid[index] = replace(verdict, loss=verdict.loss - 1) if verdict.loss > 1 else forgiven
                    break
    return paid


def _extra_turns_won(board: Board, turn: Turn) -> list[int]:
    won = [step for step in turn.steps if step.kind is StepKind.SET_OFF and step.marker is MarkerKind.EXTRA_TURN]
    return [board.grid.first(step.cells) for step in won]


def _while_on_the_board(played: Sequence[_Played], cell: int) -> Iterator[tuple[int, Marker]]:
    """The turns before which the marker on that cell was in sight, from the last one back."""
    for index in reversed(range(len(played))):
        marker = next((marker for marker in played[index].before.markers if marker.cell == cell), None)
        if marker is None:
            return
        yield index, marker
