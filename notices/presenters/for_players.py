"""The events of a player's own feed that are worth a notice, worded for how things stand when it is sent."""

from collections.abc import Callable
from uuid import UUID

from hapwhite.core import clock, durations
from hapwhite.feeds.presenters.feed_events import FeedEvent
from hapwhite.players.models import Player
from matches.feed_events import MatchFeedEvent
from matches.loading import read_match
from matches.models.loaded_match import LoadedMatch, Side
from matches.presenters.cancellations import why_cancelled
from matches.rules.phases import Ending, Phase
from notices.feed_events import NoticeFeedEvent
from notices.presenters.for_events import announcement_of
from notices.presenters.notice import Notice
from tournaments.feed_events import TournamentFeedEvent
from tournaments.models import Pairing, Tournament
from tournaments.presenters.table_news import has_played

_TASKS = {
    Phase.INVITED: "Accept or decline.",
    Phase.SOLVING: "Solve your boards.",
    Phase.DECIDING: "The tiles are awarded. Proceed to the bidding, or concede.",
    Phase.BIDDING: "Place your bids.",
}


def notice_of(event: FeedEvent, player: Player) -> Notice | None:
    if word := _OF_A_MATCH.get(event["type"]):
        loaded = read_match(UUID(event["data"]["match"]))
        side = loaded.side_of(player)
        return word(event, loaded, side) if side else None
    if event["type"] == NoticeFeedEvent.WEBHOOK_SWITCHED_OFF:
        title = f"Your webhook to {event['data']['host']} is switched off"
        return Notice(title, [event["data"]["reason"], "Add it again to have it go on where it stopped."], "/notices")
    tournament = "tournament" in event["data"] and Tournament.objects.filter(slug=event["data"]["tournament"]).first()
    if not tournament:
        return None
    if event["type"] == TournamentFeedEvent.ROUND_RELEASED:
        return _bye(tournament, event["data"]["round"], player)
    return announcement_of(event, tournament)


def _turn(event: FeedEvent, loaded: LoadedMatch, side: Side) -> Notice | None:
    match, near = loaded.match, event["type"] == MatchFeedEvent.DEADLINE_NEAR
    if side not in loaded.awaited() or (near and not match.deadline):
        return None
    invited = loaded.phase is Phase.INVITED
    if near:
        title = f"Time is running out against {_opponent(loaded, side)}"
    else:
        title = f"{_opponent(loaded, side)} invites you" if invited else f"Your turn against {_opponent(loaded, side)}"
    time = (
        f"You have {durations.about(match.deadline - clock.now())}." if match.deadline else "The deadline is on hold."
    )
    task = "Say that you are ready." if loaded.unready else _TASKS[loaded.phase]
    lines = [*_occasion(loaded), f"{task} {time}"]
    return Notice(title, lines, match.page_path, match.id, match.deadline, _invitation_with(loaded, side))


def _result(event: FeedEvent, loaded: LoadedMatch, side: Side) -> Notice | None:
    if loaded.phase is not Phase.FINISHED:
        return None
    opponent, how = _opponent(loaded, side), Ending(loaded.match.ending).in_words
    if loaded.winner is None:
        title, line = f"Your match against {opponent} is over", "Nobody won."
    elif loaded.winner is side:
        title, line = f"You won against {opponent}", f"You won {how}."
    else:
        title, line = f"You lost against {opponent}", f"{opponent} won {how}."
    return Notice(title, [*_occasion(loaded), line], loaded.match.page_path, loaded.match.id)


def _cancellation(event: FeedEvent, loaded: LoadedMatch, side: Side) -> Notice | None:
    if loaded.match.quick and not loaded.match.started_at:
        return None
    names = [each.shown_name for each in loaded.sides]
    lines = [*_occasion(loaded), why_cancelled(event["data"]["reason"], *names)]
    title, match = f"Your match against {_opponent(loaded, side)} is off", loaded.match
    return Notice(title, lines, match.page_path, match.id, invitation_with=_invitation_with(loaded, side))


def _bye(tournament: Tournament, number: int, player: Player) -> Notice | None:
    """Whoever has a match in the round hears of it as their turn."""
    byes = Pairing.objects.filter(round__tournament=tournament, round__number=number, second=None, decided=True)
    if not byes.filter(first__player=player).exists():
        return None
    return Notice(f"{tournament.name}: round {number}", ["You have a bye: no match this round."], tournament.page_path)


def _occasion(loaded: LoadedMatch) -> list[str]:
    match = loaded.match
    if not match.committee_id:
        return []
    found = Pairing.objects.filter(has_played(match.id), round__tournament__committee=match.committee_id)
    return [
        f"{name}, round {number}." for name, number in found.values_list("round__tournament__name", "round__number")
    ]


def _invitation_with(loaded: LoadedMatch, side: Side) -> int | None:
    if loaded.match.started_at:
        return None
    return (loaded.opponent_of(side) if len(loaded.sides) > 1 else side).seat.player_id


def _opponent(loaded: LoadedMatch, side: Side) -> str:
    return loaded.opponent_of(side).shown_name if len(loaded.sides) > 1 else "anyone"


_OF_A_MATCH: dict[str, Callable[[FeedEvent, LoadedMatch, Side], Notice | None]] = {
    MatchFeedEvent.YOUR_TURN: _turn,
    MatchFeedEvent.DEADLINE_NEAR: _turn,
    MatchFeedEvent.FINISHED: _result,
    MatchFeedEvent.CANCELLED: _cancellation,
}
