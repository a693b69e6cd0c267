"""The commands of a tournament's entrants and followers."""

from collections.abc import Callable

from matches.errors import InvalidCommand
from relays.chat.posts import Post, answer
from relays.errors import NoTournament
from relays.loading import entered_tournaments, tied_tournament
from relays.presenters import tables, tournaments
from relays.presenters.shapes import ChatAnswer
from relays.presenters.tables import title
from relays.presenters.wording import Reply, safe_name
from tournaments.errors import NotAnEntrant
from tournaments.models import Tournament
from tournaments.presenters.reminders import what_comes_next
from tournaments.services.advancing import advance_soon
from tournaments.services.checking_in import check_in
from tournaments.services.entering import sign_up
from tournaments.services.withdrawing import withdraw


def _join(post: Post, rest: str) -> ChatAnswer:
    if rest:
        raise InvalidCommand("To enter this channel's tournament, type ?join alone.")
    tournament = tied_tournament(post.relay, post.channel)
    did = "is on the waiting list of" if sign_up(event=tournament, player=post.writer).waiting else "has entered"
    lines = [f"{_name(post)} {did} {title(tournament)}.", *what_comes_next(tournament)]
    return {**answer(Reply(" ".join(lines))), "buttons": tournaments.check_in_buttons(tournament)}


def _check_in(post: Post, rest: str) -> ChatAnswer:
    tournament = entered_tournaments(post.writer).filter(slug=rest).first() if rest else _meant(post)
    if tournament is None:
        raise NotAnEntrant("That is no tournament that you are in. In its channel, type ?join, and ?checkin alone.")
    entrant = check_in(tournament=tournament, by=post.writer, arrived_at=post.message.arrived_at)
    waits = " They are on the waiting list, and play if a place comes free." * entrant.waiting
    return answer(Reply(f"{_name(post)} has checked in to {title(tournament)}.{waits}"))


def _leave(post: Post, rest: str) -> ChatAnswer:
    tournament = _meant(post)
    if not entered_tournaments(post.writer).contains(tournament):
        raise NotAnEntrant("You are not in this tournament.")
    if rest.lower() != "yes":
        cost = "A match that is under way goes to your opponent."
        return answer(Reply(f"Leave {title(tournament)}? {cost} To go on, type ?leave yes."))
    withdraw(event=tournament, username=post.writer.username, by=post.writer)
    advance_soon(tournament)
    return answer(Reply(f"{_name(post)} has left {title(tournament)}."))


def _schedule(post: Post, rest: str) -> ChatAnswer:
    tournament = _meant(post)
    return {**answer(tournaments.schedule(tournament)), "buttons": tournaments.check_in_buttons(tournament)}


def _meant(post: Post) -> Tournament:
    """The channel's. Where there is none and nobody else reads the answer, the only one that the writer is in."""
    try:
        return tied_tournament(post.relay, post.channel)
    except NoTournament:
        own = [] if post.message.public else list(entered_tournaments(post.writer)[:2])
        if len(own) != 1:
            raise
        return own[0]


def _name(post: Post) -> str:
    return safe_name(post.writer.shown_name)


OF_A_TOURNAMENT: dict[str, Callable[[Post, str], ChatAnswer]] = {
    "join": _join,
    "checkin": _check_in,
    "leave": _leave,
    "schedule": _schedule,
    "entrants": lambda post, _: answer(tournaments.entrants(_meant(post))),
    "bracket": lambda post, _: answer(tables.bracket(_meant(post))),
    "standings": lambda post, _: answer(tournaments.standings(_meant(post))),
    "pairings": lambda post, _: answer(tables.pairings(_meant(post))),
}
