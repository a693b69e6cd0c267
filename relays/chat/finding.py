"""Which of the writer's matches a message is meant for. Where more than one could be, nothing is guessed."""

from collections.abc import Iterable
from contextlib import suppress

from hapwhite.core.refusals import BadInput
from hapwhite.players.models import Player
from matches.errors import InvalidBids
from matches.models.loaded_match import LoadedMatch
from matches.presenters.matches import summary_of, view_of
from matches.presenters.shapes import Action
from relays.chat.posts import Post, answer
from relays.errors import NoMatch
from relays.loading import latest_match, unfinished_matches
from relays.presenters.controls import MOST_BUTTONS
from relays.presenters.shapes import ChatAnswer
from relays.presenters.wording import Reply, names_in
from relays.rules.hints import hint_for
from relays.rules.moves import Bid, Call, Command, Open, Word
from relays.rules.parser import parse

CODE_LENGTH = 4
_MOST_LISTED = 12


def code_of(loaded: LoadedMatch) -> str:
    return loaded.match.id.hex[-CODE_LENGTH:]


def matches_with_code(writer: Player, code: str) -> list[LoadedMatch]:
    found = [each for each in unfinished_matches(writer) if code_of(each) == code.lower()]
    if not found:
        raise NoMatch("None of your matches has that code. Type ?status to list them.")
    return found


def current_matches(writer: Player) -> list[LoadedMatch]:
    """Someone with nothing left to play may still ask about their last match."""
    found = unfinished_matches(writer) or latest_match(writer)
    if not found:
        raise NoMatch
    return found


def matches_meant(post: Post) -> list[LoadedMatch]:
    """None for chatter, which costs no query unless it could be a call or a bid."""
    writer, text = post.writer, post.message.text
    needed = _actions_needed(text, board_open=False)
    # In public, "gyul" from someone with no board open is only talk of the game.
    if needed is not None and not (post.message.public and needed == {Action.GYUL}):
        matches = (latest_match(writer) if _asks_for_analysis(text) else []) or current_matches(writer)
        return _allowing(matches, writer, needed) or matches
    needed = _actions_needed(text, board_open=True) or set()
    if hint_for(text, board_open=False, owes_bid=False):
        return unfinished_matches(writer)
    needed |= {Action.GYUL} if hint_for(text, board_open=True, owes_bid=False) else set()
    needed |= {Action.BID} if hint_for(text, board_open=False, owes_bid=True) else set()
    return _allowing(unfinished_matches(writer), writer, needed) if needed else []


def which_one(post: Post, matches: list[LoadedMatch]) -> ChatAnswer:
    labels = {code_of(each): _label(each, post) for each in matches[:_MOST_LISTED]}
    head = f"You have {len(matches)} matches that this could be for, so nothing counted. Put one of these before it:"
    asked = answer(Reply("\n".join([head, *(f"?in {code} for {label}" for code, label in labels.items())])))
    for code, label in list(labels.items())[:MOST_BUTTONS]:
        asked["buttons"].append({"label": f"{code}: {label}", "text": f"?in {code} {post.message.text}"})
    return asked


def _label(loaded: LoadedMatch, post: Post) -> str:
    if post.message.public and not loaded.match.public:
        return "a private match"
    view = view_of(loaded, post.writer)
    others = [name for username, name in names_in(view).items() if username != view["you"]]
    return f"the match with {others[0]}" if others else "your open invitation"


def _allowing(matches: Iterable[LoadedMatch], writer: Player, needed: set[Action]) -> list[LoadedMatch]:
    return [each for each in matches if needed.intersection(summary_of(each, writer)["actions"])]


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
