"""The commands of those who follow a channel's games."""

from hapwhite.players.models import Player
from relays.chat import subjects
from relays.chat.commands.entering import SLUG
from relays.chat.declaring import command
from relays.chat.posts import Post, answer
from relays.loading import last_channel_of
from relays.models import Channel
from relays.presenters import community, tables, tournaments
from relays.presenters.shapes import ChatAnswer
from relays.rules.declarations import Argument, ArgumentKind, Declaration, Topic
from relays.services.channels import find_known

_PLAYER = Argument("player", "Left out, it is you.", ArgumentKind.PERSON, required=False)


@command(Declaration("schedule", "", "See the tournament's terms and times.", Topic.COMMUNITY, only_tells=True))
def schedule(post: Post) -> ChatAnswer:
    tournament = subjects.tournament_meant(post)
    return answer(tournaments.schedule(tournament), buttons=tournaments.check_in_buttons(tournament))


@command(
    Declaration("entrants", "", "See who has entered, has checked in or is waiting.", Topic.COMMUNITY, only_tells=True)
)
def entrants(post: Post) -> ChatAnswer:
    return answer(tournaments.entrants(subjects.tournament_meant(post)))


@command(Declaration("pairings", "", "See who plays whom now.", Topic.COMMUNITY, only_tells=True))
def pairings(post: Post) -> ChatAnswer:
    return answer(tables.pairings(subjects.tournament_meant(post), post.relay.pk))


@command(Declaration("bracket", "", "See the rounds so far, with their results.", Topic.COMMUNITY, only_tells=True))
def bracket(post: Post) -> ChatAnswer:
    return answer(tables.bracket(subjects.tournament_meant(post), post.relay.pk))


@command(
    Declaration(
        "standings",
        "",
        "See the tournament's table. With a short name, see an earlier one's.",
        Topic.COMMUNITY,
        arguments=(SLUG,),
        only_tells=True,
    )
)
def standings(post: Post, slug: str) -> ChatAnswer:
    slug = slug.strip(" ?!.")
    return answer(tournaments.standings(find_known(post.channel, slug) if slug else subjects.tournament_meant(post)))


@command(
    Declaration("leaderboard", "", "Rank this channel's players by their ratings.", Topic.COMMUNITY, only_tells=True)
)
def leaderboard(post: Post) -> ChatAnswer:
    return answer(community.leaderboard(_community(post)))


@command(
    Declaration("stats", "@someone", "See one player's results and rating.", Topic.COMMUNITY, arguments=(_PLAYER,))
)
def stats(post: Post, player: Player | None) -> ChatAnswer:
    return answer(community.stats(player or post.writer, _community(post)))


def _community(post: Post) -> Channel:
    """By direct message, the one that the writer was last in."""
    return post.channel if post.key else last_channel_of(post.writer) or post.channel
