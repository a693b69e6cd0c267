"""?cancel, which means an invitation, a match or a tournament by who types it, and where."""

from matches.errors import InvalidCommand, MatchOver
from matches.models.loaded_match import LoadedMatch
from matches.presenters.matches import view_of
from matches.rules.phases import OVER, Phase
from relays.chat import subjects
from relays.chat.commands.organizing import cancel_tournament
from relays.chat.confirming import is_confirmed, preview
from relays.chat.declaring import command
from relays.chat.posts import Post, answer
from relays.loading import unfinished_matches
from relays.presenters.shapes import ChatAnswer
from relays.presenters.status import cancellation
from relays.presenters.wording import versus
from relays.rules.declarations import Argument, Declaration, Topic
from relays.services import matches

_WHICH = Argument("what", "tournament, to cancel this channel's.", required=False, pattern="tournament")


@command(
    Declaration(
        "cancel",
        "",
        "Withdraw your invitation. A host can call off a match, or the tournament.",
        Topic.PLAY,
        arguments=(_WHICH,),
    )
)
def cancel(post: Post, what: str) -> ChatAnswer | None:
    if what:
        post.check_is_host()
        return cancel_tournament(post)
    here = post.match()
    own = [here] if here else unfinished_matches(post.writer)
    invited = any(each.phase is Phase.INVITED and each.match.invited_by_id == post.writer.pk for each in own)
    if (invited and not post.proposal) or not post.is_host or (here and here.side_of(post.writer)):
        return None
    return _call_off(post, subjects.held_match(post)) if here or post.mentions else cancel_tournament(post)


def _call_off(post: Post, loaded: LoadedMatch) -> ChatAnswer:
    if loaded.phase in OVER:
        raise MatchOver
    if loaded.match.invited_by_id is None:
        raise InvalidCommand("A tournament's match needs a result. Type ?win @a REASON, or ?win nobody REASON.")
    view = view_of(loaded, post.writer)
    if not is_confirmed(post, stamp := str(loaded.match.id)):
        return preview(post, [f"This calls off {versus(view)} for good, with no result."], stamp, view)
    view = view_of(matches.cancel(match_id=loaded.match.id), post.writer)
    return answer(cancellation(view), view, announced=True)
