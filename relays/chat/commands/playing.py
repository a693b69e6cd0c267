"""A player's commands in a match."""

from matches.access import read_visible
from matches.errors import InvalidCommand, NotInMatch
from matches.models.rulings import REASON_LENGTH
from matches.presenters.matches import view_of
from matches.presenters.shapes import Action
from relays.chat import finding
from relays.chat.declaring import command, declare
from relays.chat.posts import Post, answer
from relays.presenters.controls import code_of
from relays.presenters.shapes import Button, ChatAnswer
from relays.presenters.wording import Reply, versus
from relays.rules.declarations import Argument, ArgumentKind, Declaration, Topic
from rulings.services.reviewing import ask_for_review

_NUMBER = Argument("number", "From 1 to 8.", ArgumentKind.NUMBER)
_HAPS = Argument("haps", "Three positions for each, like 126 135. Positions run from 1 to 9 in reading order.")
_TILES = Argument("tiles", "Each as card=tile, like 7=16 2=3.")
_REASON = Argument("reason", "What went wrong.")

for _move in (
    Declaration(
        "board",
        "1",
        "Open a board, ?board1 to ?board8. After the tiles, see how both did.",
        Topic.PLAY,
        arguments=(_NUMBER,),
    ),
    Declaration("hap", "126", "Call a hap. 126 alone does too.", Topic.PLAY, arguments=(_HAPS,), secret=True),
    Declaration("gyul", "", "No more haps: stop the clock. gyul alone does too.", Topic.PLAY, secret=True),
    Declaration("proceed", "", "Go on to the bidding, once the tiles are awarded.", Topic.PLAY),
    Declaration(
        "bid", "7=16 2=3", "Put tile 16 on card 7, and tile 3 on card 2.", Topic.PLAY, arguments=(_TILES,), secret=True
    ),
    Declaration("ready", "", "Say that you are there, if the match asks.", Topic.PLAY),
    Declaration("status", "", "See where the match stands.", Topic.PLAY),
    Declaration("odds", "", "See each player's chance of winning.", Topic.PLAY),
    Declaration("analysis", "", "Once the match is over, see what decided it.", Topic.PLAY),
    Declaration("accept", "", "Accept an invitation.", Topic.PLAY),
    Declaration("decline", "", "Decline an invitation.", Topic.PLAY),
):
    declare(_move)


@command(Declaration("concede", "", "Give the match up.", Topic.PLAY))
def concede(post: Post) -> ChatAnswer | None:
    """Typed, it is meant. A press can be a slip, and after a mention it may be advice to someone else."""
    if not (post.pressed or post.names_the_bot):
        return None
    view = view_of(read_visible(finding.own_match(post, Action.CONCEDE), post.writer), post.writer)
    if view["you"] is None:
        raise NotInMatch
    if Action.CONCEDE not in view["actions"]:
        return None
    here = f"?in {code_of(view['id'])}"
    buttons: list[Button] = [
        {"label": "Yes, concede", "text": f"{here} ?concede yes"},
        {"label": "Play on", "text": f"{here} ?status"},
    ]
    # In private, as the opponent could press it too.
    asks = Reply(f"Give up {versus(view)}? That cannot be undone. To go on, type ?concede yes.", private=True)
    return answer(asks, view, buttons=buttons)


@command(
    Declaration(
        "review",
        "REASON",
        "Call the hosts, and hold the deadlines until they rule.",
        Topic.PLAY,
        arguments=(_REASON,),
        secret=True,
    )
)
def review(post: Post, reason: str) -> ChatAnswer:
    if len(reason) > REASON_LENGTH:
        raise InvalidCommand(f"Give a reason of up to {REASON_LENGTH:,} characters.")
    match_id = finding.own_match(post)
    loaded = ask_for_review(match_id=match_id, player=post.writer, arrived_at=post.message.arrived_at, reason=reason)
    reply = "The hosts have been asked for a review. Their ruling will be posted."
    return answer(reply, view_of(loaded, post.writer), announced=loaded.moved)
