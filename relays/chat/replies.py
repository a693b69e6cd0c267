"""The answer to a message, made from the writer's view of the match and from nothing else."""

from collections.abc import Callable, Iterator

from matches.presenters.matches import has_its_tiles, view_of
from matches.presenters.pictures import paths
from matches.presenters.shapes import BoardState, MatchView
from matches.rules.phases import OVER, Phase
from relays.chat.executing import ExecutedMessage, Step
from relays.presenters.boards import both_runs
from relays.presenters.odds import analysis_reply, odds_reply
from relays.presenters.status import board_line, first_move, may_begin, next_board, ready, sealed_bid, status, waiting
from relays.presenters.wording import Reply, names_in, own_seat
from relays.rules.moves import Bid, Call, Open, Word

_ASKED: dict[Word, Callable[[MatchView], Reply]] = {
    Word.HELP: lambda _: Reply("For the list of commands, send ?help as a message of its own."),
    Word.ODDS: odds_reply,
    Word.ANALYSIS: analysis_reply,
}


def reply_to(done: ExecutedMessage, view: MatchView, *, public: bool) -> Reply:
    """A message in public is answered there, with what a spectator may know."""
    if done.hint:
        return Reply(done.hint, private=view["you"] is not None)
    parts = list(_parts(done.steps, view, view_of(done.loaded, None) if public and done.steps else view))
    return Reply(
        text="\n".join(dict.fromkeys(line for part in parts for line in part.text.splitlines())),
        private=any(part.private for part in parts),
        image=next((part.image for part in parts if part.image), None),
    )


def _parts(steps: list[Step], view: MatchView, shown: MatchView) -> Iterator[Reply]:
    for step in steps:
        match step.command:
            case Open() if any(isinstance(later.command, Call) for later in steps[steps.index(step) :]):
                pass  # It only says which board the calls are for.
            case Open() if has_its_tiles(view):
                yield both_runs(view, step.number)
            case Open() | Call():
                yield _about_a_board(step, view, last=step is steps[-1])
            case Bid():
                yield _about_a_bid(view)
            case Word.PROCEED if view["phase"] is Phase.DECIDING:
                yield Reply(f"{names_in(view)[view['you'] or '']} proceeds. {waiting(view)}")
            case Word.READY if step.moved:
                yield Reply(ready(view))
            case Word.ACCEPT:
                yield Reply(f"{may_begin(view)}\n{first_move(view)}".strip())
            case word:
                yield _ASKED.get(word, status)(shown)


def _about_a_board(step: Step, view: MatchView, *, last: bool) -> Reply:
    seat = own_seat(view)
    assert seat
    boards = seat["boards"] or []
    board, secret = boards[step.number - 1], seat["tiles"] is None
    is_open = board["state"] is BoardState.OPEN
    if view["phase"] in OVER and is_open:
        text = status(view).text
    elif isinstance(step.command, Open) and is_open:
        text = f"{next_board(boards)} Call haps like 126, then gyul."
    elif last and not is_open and view["phase"] in (Phase.SOLVING, Phase.RANKING):
        text = f"{board_line(board)}\n{next_board(boards)}"
    else:
        text = board_line(board)
    return Reply(text, secret, paths.board(view["id"], step.number) if isinstance(step.command, Open) else None)


def _about_a_bid(view: MatchView) -> Reply:
    if view["round"] and view["round"]["your_bids"]:
        return Reply(f"{sealed_bid(view['round']['your_bids'])} {waiting(view)}", private=True)
    return status(view)._replace(private=True)
