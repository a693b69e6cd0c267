"""The commands that begin a match, or call one off."""

import re

from hapwhite.players.errors import UnknownPlayer
from hapwhite.players.models import Player
from hapwhite.players.rules.names import USERNAME_LENGTH
from matches.access import read_visible
from matches.api.matches import MATCHES_A_DAY
from matches.api.options import PERFECT_ROUNDS_ONLY
from matches.errors import InvalidCommand
from matches.models.loaded_match import LoadedMatch
from matches.presenters.matches import view_of
from matches.rules.house import HouseSkill
from matches.rules.options import Options
from matches.rules.phases import Phase
from relays.chat.declaring import command
from relays.chat.posts import Post, answer
from relays.errors import NoMatch
from relays.loading import latest_match
from relays.presenters.shapes import ChatAnswer
from relays.presenters.status import first_move, may_begin, status
from relays.presenters.wording import Reply, link_to
from relays.rules.declarations import Argument, ArgumentKind, Declaration, Topic, Who
from relays.rules.terms import Terms, read_terms, tokens_of
from relays.services import matches
from tournaments.rules.choices import Pace

TERMS = Argument("terms", "Like live penalty=200 solve=30m move=3m ready=5m cards=2,2,4 odds=off.", required=False)
_OPPONENT = Argument(
    "opponent", "Whom you invite. Leave it out to play the house.", ArgumentKind.PERSON, required=False
)
_PLAYERS = (
    Argument("first", "One player.", ArgumentKind.PERSON),
    Argument("second", "The other.", ArgumentKind.PERSON),
)
_THE_HOUSE = re.compile(r"@?(?:the +)?(?P<perfect>perfect +)?house(?![^\s.,!])", re.IGNORECASE)


@command(
    Declaration(
        "challenge",
        "@someone",
        "Invite a person to a match. ?challenge house plays the server.",
        Topic.PLAY,
        arguments=(_OPPONENT, TERMS),
    )
)
def challenge(post: Post, opponent: Player | None, terms: str) -> ChatAnswer:
    if len(set(post.people)) > 1:
        raise InvalidCommand("Challenge one person at a time. A host starts a match for two others with ?match.")
    asked = Terms()
    if opponent is None and (house := _THE_HOUSE.match(terms)):
        opponent, terms = Player.objects.house(), terms[house.end() :]
        asked = Terms(chosen={"house_skill": HouseSkill.PERFECT} if house["perfect"] else {})
    elif opponent is None:
        opponent, terms = _named_first(terms, or_the_house=post.pressed)
    typed = asked.then(read_terms(tokens_of(terms), with_house=opponent.is_house))
    options = _options(post, typed, with_house=opponent.is_house)
    MATCHES_A_DAY.count(post.writer)
    return _begun(
        post, matches.challenge(channel=post.channel, inviter=post.writer, opponent=opponent, options=options)
    )


@command(Declaration("rematch", "", "Offer to play your last opponent again, or accept their offer.", Topic.PLAY))
def rematch(post: Post) -> ChatAnswer:
    originals = [read_visible(post.match_id, post.writer)] if post.match_id else latest_match(post.writer)
    if not originals:
        raise NoMatch("You have no finished match to play again. Start one with ?challenge @someone.")
    MATCHES_A_DAY.count(post.writer)
    when = post.message.arrived_at
    return _begun(
        post, matches.rematch(channel=post.channel, original=originals[0], player=post.writer, arrived_at=when)
    )


@command(
    Declaration(
        "match", "@a @b live", "Start a match between two people at once.", Topic.HOSTS, Who.HOST, (*_PLAYERS, TERMS)
    )
)
def match(post: Post, first: Player, second: Player, terms: str) -> ChatAnswer:
    if len(post.people) > len(_PLAYERS):
        raise InvalidCommand("A match is between two people. For more, make a tournament with ?new.")
    options = _options(post, read_terms(tokens_of(terms)), with_house=False)
    MATCHES_A_DAY.count(post.writer)
    return _begun(post, matches.start(channel=post.channel, host=post.writer, players=[first, second], options=options))


def _named_first(text: str, *, or_the_house: bool) -> tuple[Player, str]:
    """Someone who plays on the site, by their username. A slash command that names nobody means the house."""
    name, _, rest = text.partition(" ")
    if or_the_house and (not name or "=" in name or name.lower() in set(Pace)):
        return Player.objects.house(), text
    if player := Player.objects.named(name.removeprefix("@").rstrip(".,!")[: USERNAME_LENGTH * 4]):
        return player, rest
    raise UnknownPlayer("Say whom: ?challenge @someone, or ?challenge house.", attr="text")


def _options(post: Post, typed: Terms, *, with_house: bool) -> Options:
    options = post.terms_with(typed).options
    if with_house and options.house_skill is HouseSkill.PERFECT and not options.has_odds:
        raise InvalidCommand(PERFECT_ROUNDS_ONLY)
    return options


def _begun(post: Post, loaded: LoadedMatch) -> ChatAnswer:
    view = view_of(loaded, post.writer)
    if loaded.phase is Phase.INVITED or not loaded.moved:
        text = status(view_of(loaded, None)).text
    else:
        text = f"{may_begin(view)}\n{first_move(view)}".strip() if view["you"] else may_begin(view)
    return answer(Reply(text, links=link_to(loaded, post.relay.pk)), view, announced=loaded.moved)
