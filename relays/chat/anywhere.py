"""The commands that are a message of their own. Each takes what follows its word."""

import re
from collections.abc import Callable
from uuid import UUID

from hapwhite.players.errors import UnknownPlayer
from hapwhite.players.rules.names import HOUSE, USERNAME_LENGTH
from hapwhite.players.services.accounts import find_player
from matches.access import read_visible
from matches.api.matches import MATCHES_A_DAY
from matches.api.options import PERFECT_ROUNDS_ONLY
from matches.errors import InvalidCommand
from matches.models.rulings import REASON_LENGTH
from matches.presenters.matches import view_of
from matches.rules.house import HouseSkill
from matches.rules.options import Options
from matches.rules.phases import Phase
from matches.rules.rulings import RulingKind
from relays.chat.posts import Post, answer
from relays.chat.tournaments import OF_A_TOURNAMENT
from relays.errors import NotAModerator
from relays.loading import channels_of
from relays.presenters import teaching
from relays.presenters.shapes import ChatAnswer
from relays.presenters.status import may_begin, status
from relays.presenters.tables import title
from relays.presenters.wording import Reply, safe_name
from relays.services import channels
from rulings.errors import HasASeat
from rulings.services.reviewing import ask_for_review
from rulings.services.ruling import Decision, rule

_OFF = "off"
_THE_HOUSE = re.compile(rf"(?:the +)?(?P<perfect>perfect +)?{HOUSE}", re.IGNORECASE)


def _challenge(post: Post, rest: str) -> ChatAnswer:
    name = post.mentions[0] if post.mentions else rest.removeprefix("@").rstrip(".!")
    options = post.options
    if house := _THE_HOUSE.fullmatch(name):
        name, options = HOUSE, _against_the_perfect_house(options) if house["perfect"] else options
    try:
        opponent = find_player(name[: USERNAME_LENGTH * 4], attr="text")
    except UnknownPlayer:
        # Not its own words, which would post whatever was typed.
        raise UnknownPlayer("Say whom: ?challenge @someone, or ?challenge house.", attr="text") from None
    if len(post.mentions) > 1:
        raise InvalidCommand("Challenge one person at a time.")
    MATCHES_A_DAY.count(post.writer)
    loaded = channels.challenge(
        relay=post.relay, key=post.channel, inviter=post.writer, opponent=opponent, options=options
    )
    view = view_of(loaded, post.writer)
    reply = status(view) if loaded.phase is Phase.INVITED else Reply(may_begin(view))
    return answer(reply, view, announced=True)


def _against_the_perfect_house(options: Options) -> Options:
    if not options.has_odds:
        raise InvalidCommand(PERFECT_ROUNDS_ONLY)
    return options._replace(house_skill=HouseSkill.PERFECT)


def _rules(post: Post, rest: str) -> ChatAnswer:
    return answer(Reply(teaching.rules(_options(post))))


def _help(post: Post, rest: str) -> ChatAnswer:
    return answer(Reply(teaching.all_commands(_options(post))))


def _tournament(post: Post, rest: str) -> ChatAnswer:
    slug = _moderators_choice(post, rest, "Type ?tournament and its short name, or ?tournament off.")
    tied = channels.tie(relay=post.relay, key=post.channel, slug=slug)
    if tied is None:
        return answer(Reply("This channel has no tournament now."))
    return answer(Reply(f"This channel now follows {title(tied)}.{' Type ?join to enter.' * tied.signup}"))


def _hosts(post: Post, rest: str) -> ChatAnswer:
    names = _moderators_choice(post, rest, "Type ?hosts and the usernames of organizers, or ?hosts off.") or ""
    hosts = channels.name_hosts(relay=post.relay, key=post.channel, usernames=names.replace(",", " ").split())
    listed = ", ".join(safe_name(host.shown_name) for host in hosts)
    return answer(Reply(f"This channel's hosts are now: {listed or 'only whoever runs this bot'}."))


def _review(post: Post, match_id: UUID, rest: str) -> ChatAnswer:
    reason = _reason(rest, "?review the picture of board 3 never came")
    loaded = ask_for_review(match_id=match_id, player=post.writer, arrived_at=post.message.arrived_at, reason=reason)
    reply = Reply("The hosts have been asked for a review. Their ruling will be posted.")
    return answer(reply, view_of(loaded, post.writer), announced=loaded.moved)


def _dismiss(post: Post, match_id: UUID, rest: str) -> ChatAnswer:
    """The ruling is the relay's, so a moderator has no say in a tournament, nor in another community's match."""
    loaded = read_visible(match_id, post.writer)
    hosted_here = loaded.match.invited_by_id and channels_of(loaded.match).get(post.relay.pk) == post.channel
    if not (post.moderator and hosted_here):
        raise NotAModerator("Only a moderator of the channel in which this match was challenged may do that.")
    if loaded.side_of(post.writer):
        raise HasASeat("You play in this match, so ask another moderator.")
    reason = f"{post.writer.shown_name}: {_reason(rest, '?dismiss the picture was there')}"[:REASON_LENGTH]
    outcome = rule(match_id=match_id, organizer=post.relay, decision=Decision(RulingKind.DISMISS, reason, {}))
    view = view_of(read_visible(match_id, post.writer), post.writer)
    return answer(Reply(outcome["ruling"]["summary"]), view, announced=True)


def _options(post: Post) -> Options:
    return read_visible(post.match_id, post.writer).options if post.match_id else post.options


def _moderators_choice(post: Post, rest: str, usage: str) -> str | None:
    if not post.moderator:
        raise NotAModerator
    if not rest:
        raise InvalidCommand(usage)
    return None if rest.lower() == _OFF else rest


def _reason(rest: str, example: str) -> str:
    if not 0 < len(rest) <= REASON_LENGTH:
        raise InvalidCommand(f"Give a reason of up to {REASON_LENGTH:,} characters, as in: {example}.")
    return rest


ANYWHERE: dict[str, Callable[[Post, str], ChatAnswer]] = {
    "challenge": _challenge,
    "rules": _rules,
    "help": _help,
    **OF_A_TOURNAMENT,
    "tournament": _tournament,
    "hosts": _hosts,
}
ABOUT_A_MATCH: dict[str, Callable[[Post, UUID, str], ChatAnswer]] = {"review": _review, "dismiss": _dismiss}
