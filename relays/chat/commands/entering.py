"""The commands of a tournament's entrants."""

from datetime import datetime, timedelta

from relays.access import is_relay
from relays.chat import subjects
from relays.chat.declaring import command
from relays.chat.posts import Post, answer
from relays.errors import NoTournament
from relays.loading import entered_tournaments
from relays.presenters.shapes import ChatAnswer
from relays.presenters.tables import title
from relays.presenters.tournaments import check_in_buttons
from relays.presenters.wording import safe_name
from relays.rules.declarations import Argument, Declaration, Topic
from tournaments.access import organizes
from tournaments.errors import NotAnEntrant, SignupClosed
from tournaments.models import Tournament
from tournaments.presenters.reminders import what_comes_next
from tournaments.services.advancing import advance_soon
from tournaments.services.checking_in import check_in
from tournaments.services.entering import sign_up
from tournaments.services.withdrawing import withdraw

SLUG = Argument("slug", "A tournament's short name. Left out, it is this channel's.", required=False)
_YES = Argument("sure", "yes, to leave without being asked.", required=False, pattern="yes")
_LATEST_DELIVERY = timedelta(days=1)


@command(Declaration("join", "", "Enter this channel's tournament.", Topic.COMMUNITY))
def join(post: Post) -> ChatAnswer:
    if (tournament := post.tournament) is None:
        raise NoTournament
    if tournament.is_ongoing and not (tournament.signup or entered_tournaments(post.writer).contains(tournament)):
        raise SignupClosed(f"{title(tournament)} is by invitation. Ask a host to add you.")
    is_waiting = sign_up(event=tournament, player=post.writer, arrived_at=post.message.arrived_at).waiting
    did = "{name} is on the waiting list of {title}." if is_waiting else "{name} has entered {title}."
    lines = [did.format(name=_name(post), title=title(tournament)), *what_comes_next(tournament)]
    return answer(" ".join(lines), buttons=check_in_buttons(tournament))


@command(
    Declaration("checkin", "", "Say that you are there for the tournament's start.", Topic.COMMUNITY, arguments=(SLUG,))
)
def checkin(post: Post, slug: str) -> ChatAnswer:
    tournament = entered_tournaments(post.writer).filter(slug=slug).first() if slug else subjects.tournament_meant(post)
    if tournament is None:
        raise NotAnEntrant("That is no tournament that you are in. In its channel, type ?join, and ?checkin alone.")
    entrant = check_in(tournament=tournament, by=post.writer, arrived_at=_typed_at(post, tournament))
    waits = " They are on the waiting list, and play if a place comes free." * entrant.waiting
    advance_soon(tournament)
    return answer(f"{_name(post)} has checked in to {title(tournament)}.{waits}")


@command(
    Declaration("leave", "", "Withdraw from the tournament. You are asked first.", Topic.COMMUNITY, arguments=(_YES,))
)
def leave(post: Post, sure: str) -> ChatAnswer:
    tournament = subjects.tournament_meant(post)
    if not entered_tournaments(post.writer).contains(tournament):
        raise NotAnEntrant("You are not in this tournament.")
    if not sure:
        cost = "A match that is under way goes to your opponent."
        return answer(f"Leave {title(tournament)}? {cost} To go on, type ?leave yes.")
    withdraw(event=tournament, username=post.writer.username, by=post.writer)
    advance_soon(tournament)
    return answer(f"{_name(post)} has left {title(tournament)}.")


def _typed_at(post: Post, tournament: Tournament) -> datetime:
    """A check-in that waited for its relay counts, if the operator or the organizers trust that relay."""
    arrived_at, sent_at = post.message.arrived_at, post.message.sent_at
    is_late = sent_at is not None and arrived_at - _LATEST_DELIVERY < sent_at < arrived_at
    is_trusted = is_relay(post.relay) or organizes(post.relay, tournament)
    return sent_at if sent_at and is_late and is_trusted else arrived_at


def _name(post: Post) -> str:
    return safe_name(post.writer.shown_name)
