"""Which of the writer's games a message is meant for. Where more than one could be, nothing is guessed."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import TypeVar
from uuid import UUID

from hapwhite.core.refusals import BadInput
from hapwhite.players.models import Player
from matches.errors import InvalidBids
from matches.models.loaded_match import LoadedMatch
from matches.presenters.matches import summary_of, view_of
from matches.presenters.shapes import Action
from relays.chat.posts import Post, answer
from relays.errors import NoMatch
from relays.loading import latest_match, sprint_under_way, unfinished_matches
from relays.presenters.controls import MOST_BUTTONS, code_of
from relays.presenters.shapes import ChatAnswer
from relays.presenters.wording import names_in
from relays.rules.hints import bare_answer, hint_for
from relays.rules.moves import Bid, Call, Command, Open, Word
from relays.rules.parser import parse
from sprints.loading import LoadedSprint

_MOST_LISTED = 12
_ON_A_BOARD = {Action.OPEN_BOARD, Action.GYUL}

Game = LoadedMatch | LoadedSprint
G = TypeVar("G", bound=Game)


class SeveralFit(Exception):
    def __init__(self, question: ChatAnswer) -> None:
        self.question = question


def game_meant(post: Post) -> Game | None:
    """For a message of moves. None for chatter, which costs no query unless it is like a move."""
    if post.code:
        return _one_of(post, _with_code(post, _games_of(post)))
    writer, text = post.writer, post.message.text
    needed = _actions_needed(text, board_open=False)
    # In public, "gyul" from someone with no board open is only talk of the game.
    if needed is not None and not (post.message.public and needed == {Action.GYUL}):
        games = (latest_match(writer) if _asks_for_analysis(text) else []) or _games_of(post, needed)
        fitting = _allowing(games, writer, needed) or games or latest_match(writer)
        if not fitting:
            raise NoMatch
        return _one_of(post, fitting)
    needed = _actions_needed(text, board_open=True) or set()
    needed |= {Action.GYUL} if hint_for(text, board_open=True, owes_bid=False) else set()
    needed |= {Action.BID} if hint_for(text, board_open=False, owes_bid=True) else set()
    needed |= {Action(word.value)} if (word := bare_answer(text)) else set()
    fitting = _allowing(_games_of(post, needed), writer, needed) if needed else []
    return _one_of(post, fitting) if fitting else None


def own_match(post: Post, needed: Action | None = None) -> UUID:
    """Someone with nothing left to play may still ask about their last match."""
    if post.match_id is None:
        matches = _with_code(post, unfinished_matches(post.writer)) or latest_match(post.writer)
        if not matches:
            raise NoMatch
        post.match_id = _one_of(
            post, _allowing(matches, post.writer, {needed} if needed else set()) or matches
        ).match.id
    return post.match_id


def _games_of(post: Post, needed: set[Action] | None = None) -> list[Game]:
    """A sprint takes only what is about a board, unless there is no match."""
    games: list[Game] = [*unfinished_matches(post.writer)]
    may_be_a_sprint = post.code or (not post.message.public and (needed & _ON_A_BOARD if needed else not games))
    sprint = sprint_under_way(post.writer) if may_be_a_sprint else None
    return [*games, sprint] if sprint else games


def _with_code(post: Post, games: list[G]) -> list[G]:
    found = [each for each in games if post.code in (None, _code(each))]
    if post.code and not found:
        raise NoMatch("None of your matches has that code. Type ?status to list them.")
    return found


def _code(game: Game) -> str:
    return code_of(game.sprint.pk if isinstance(game, LoadedSprint) else game.match.id)


def _one_of(post: Post, games: Sequence[G]) -> G:
    if len(games) == 1:
        return games[0]
    labels = {_code(each): _label(each, post) for each in games[:_MOST_LISTED]}
    head = f"You have {len(games)} games that this could be for, so nothing counted. Put one of these before it:"
    asked = answer("\n".join([head, *(f"?in {code} for {label}" for code, label in labels.items())]))
    for code, label in list(labels.items())[:MOST_BUTTONS]:
        asked["buttons"].append({"label": f"{code}: {label}", "text": f"?in {code} {post.message.text}"})
    raise SeveralFit(asked)


def _label(loaded: Game, post: Post) -> str:
    if isinstance(loaded, LoadedSprint):
        return "your sprint"
    if post.message.public and not loaded.match.public:
        return "a private match"
    view = view_of(loaded, post.writer)
    others = [name for username, name in names_in(view).items() if username != view["you"]]
    return f"the match with {others[0]}" if others else "your open invitation"


def _allowing(games: Iterable[G], writer: Player, needed: set[Action]) -> list[G]:
    return [each for each in games if needed.intersection(_actions_in(each, writer))]


def _actions_in(game: Game, writer: Player) -> list[Action]:
    if isinstance(game, LoadedSprint):
        return [Action.GYUL if game.open_board else Action.OPEN_BOARD]
    return summary_of(game, writer)["actions"]


def _actions_needed(text: str, *, board_open: bool) -> set[Action] | None:
    """A match that allows any of them can take the message's first move. None if it holds no command."""
    try:
        commands = parse(text, board_open=board_open)
    except BadInput as mistake:
        return {Action.BID if isinstance(mistake, InvalidBids) else Action.GYUL}
    return next(filter(None, map(_actions_for, commands)), set()) if commands else None


def _asks_for_analysis(text: str) -> bool:
    """Only a match that is over has one, and by then the next of its series may have begun."""
    with suppress(BadInput):
        return parse(text, board_open=False) == [Word.ANALYSIS]
    return False


def _actions_for(command: Command) -> set[Action]:
    match command:
        case Open():
            # Also where a board is open already: whoever forgot their Gyul must not start a clock in another match.
            return {Action.OPEN_BOARD, Action.GYUL}
        case Call():
            return {Action.GYUL}
        case Bid():
            return {Action.BID}
    return {action for action in Action if action.value == command.value}
