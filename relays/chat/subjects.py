"""The match or the tournament that a channel's command is about. A host's must be one that the channel holds."""

from matches.models.loaded_match import LoadedMatch
from relays.access import held_matches, holds, is_held_in
from relays.chat.posts import Post
from relays.errors import NoMatch, NoTournament, NotYourChannel
from relays.loading import entered_tournaments
from rulings.errors import HasASeat
from tournaments.models import Tournament


def held_match(post: Post) -> LoadedMatch:
    """For a host: the match in whose place they typed, or else that of the players whom they mention."""
    if post.match_id is None:
        theirs = held_matches(post.channel).exclude(started_at=None)
        for player in list(dict.fromkeys(post.people))[:2]:
            theirs = theirs.filter(seats__player=player)
        found = list(theirs.filter(ended_at=None)[:2] or theirs.order_by("-ended_at")[:1]) if post.people else []
        if len(found) != 1:
            raise NoMatch("Type that in the match's thread, or mention both of its players.")
        post.match_id = found[0].pk
    loaded = post.match()
    if not (loaded and is_held_in(loaded.match, post.channel)):
        raise NotYourChannel
    if loaded.side_of(post.writer):
        raise HasASeat("You play in this match, so ask another host.")
    return loaded


def tournament_meant(post: Post) -> Tournament:
    """The channel's. Where there is none and nobody else reads the answer, the only one that the writer is in."""
    if post.tournament:
        return post.tournament
    own = [] if post.message.public else list(entered_tournaments(post.writer)[:2])
    if len(own) != 1:
        raise NoTournament
    return own[0]


def held_tournament(post: Post) -> Tournament:
    if post.tournament is None:
        raise NoTournament
    if not holds(post.channel, post.tournament):
        raise NotYourChannel("This channel only follows that tournament. Its organizers can hand it to the hosts here.")
    return post.tournament
